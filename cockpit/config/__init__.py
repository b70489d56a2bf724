"""Settings, and the reading of every file that users write."""
