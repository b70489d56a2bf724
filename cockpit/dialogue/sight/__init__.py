"""The talk about what the cameras see."""
