"""The cloud model on the wire: a state machine with no I/O (`session`), and a transport (`client`).

The openai package lends its types to the type checker only, so nothing here pays for its import.
"""
