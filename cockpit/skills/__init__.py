"""The features. Each has one folder, and one line in `registry.py`."""
