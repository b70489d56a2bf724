"""The daemon's side of the console: what it shows, and what its commands do."""
