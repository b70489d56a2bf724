"""Screens to measure on, and an agent to put in front of them."""
