"""Getting better: hints, replays, reviews, practice, puzzles and the daily deal."""
