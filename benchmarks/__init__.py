"""The benchmarks behind every figure in the docs. Each module has `measure(trial)`."""
