"""The conversation as a state machine: events in, steps out, and no I/O."""
