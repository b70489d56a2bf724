"""Automatic speech recognition: sound to words."""
