"""Small models of our own, for the words at which the grammar stops."""
