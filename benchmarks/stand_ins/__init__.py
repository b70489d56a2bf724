"""A sound server, a browser and an instrument cluster, for benchmarks and tests."""
