"""Greetings, thanks and small talk."""
