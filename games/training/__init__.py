"""Playing alone: the ladder of opponents and the puzzles, an app each."""
