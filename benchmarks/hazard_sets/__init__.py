"""Sentences that must not move a hazard, and cries that must be heard."""
