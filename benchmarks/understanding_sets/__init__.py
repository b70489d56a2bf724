"""The public sets as test cases, and their scoring."""
