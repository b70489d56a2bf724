"""Judges a gate from inside the simulator, by the car's true state. It shares no code with the gate."""
