"""Whisper, and the checks on what it says."""
