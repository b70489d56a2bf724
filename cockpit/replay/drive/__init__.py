"""Recorded drives: played again, or cut into scenarios."""
