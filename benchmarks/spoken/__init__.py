"""What the benchmarks of speed and sound are made of."""
