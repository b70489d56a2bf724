"""Requests for later."""
