"""Operates the head unit's apps: one model of a screen, its back ends, and where the hand stops."""
