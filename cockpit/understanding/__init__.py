"""Words to intents, on the device. reader.py shows the stages in order."""

from cockpit.understanding.reader import Understanding

__all__ = ["Understanding"]
