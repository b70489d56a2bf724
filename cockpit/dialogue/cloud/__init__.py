"""The turns that the cloud model owns, and what keeps its words true."""
