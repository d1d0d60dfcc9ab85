"""The process itself: its supervisor, worker pools, tasks, counters and logs."""
