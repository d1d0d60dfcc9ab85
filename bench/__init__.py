"""Speed, memory and fault measurements. See docs/performance.md."""
