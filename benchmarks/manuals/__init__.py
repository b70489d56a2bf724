"""Real manuals to measure on, and questions for them."""
