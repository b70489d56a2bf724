"""Knows an emergency or a warning by its meaning, in words that no phrase lists."""
