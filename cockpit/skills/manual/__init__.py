"""The owner's manual: reading it, searching it, and quoting it."""
