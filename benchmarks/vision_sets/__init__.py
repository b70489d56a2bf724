"""The parts of `cockpit bench vision`."""
