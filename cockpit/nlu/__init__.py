"""Words to intents, on the device. reader.py shows the stages in order."""

from cockpit.nlu.reader import Nlu

__all__ = ["Nlu"]
