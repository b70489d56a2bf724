"""The parts of the `vision` benchmark."""
