"""Plays scenarios against a running daemon, on a rig."""
