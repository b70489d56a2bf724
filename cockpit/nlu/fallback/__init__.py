"""A learned guess at what the grammar missed. `train.py` makes the weights from the phrases beside it."""
