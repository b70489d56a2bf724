"""Text to speech: the car's voice."""
