"""The parts of the `soak` benchmark."""
