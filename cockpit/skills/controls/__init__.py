"""The car's own functions: set, ask about, and scenes."""
