"""Speed and memory, measured against peers within one run. Start them with `python -m benchmarks`."""
