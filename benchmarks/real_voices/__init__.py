"""The parts of the `voices` benchmark."""
