"""Recorded drives: their format, and the recorder."""
