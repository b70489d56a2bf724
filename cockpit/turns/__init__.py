"""Turn-taking: who is addressed, endpointing, barge-in and playout. It does no I/O."""
