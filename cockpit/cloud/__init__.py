"""The line to a language model."""
