"""Calls for help, which come before all else."""
