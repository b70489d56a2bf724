"""Whole drives and single requests, model-written and model-labelled, and KVRET's requests for places."""
