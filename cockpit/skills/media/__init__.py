"""The media player."""
