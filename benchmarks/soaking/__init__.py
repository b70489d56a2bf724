"""The parts of `cockpit bench soak`."""
