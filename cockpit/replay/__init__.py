"""Scenarios: reading them, playing them against the simulator, and reporting."""
