"""The server benchmark: `python -m bench.server`. docs/performance.md gives its method."""
