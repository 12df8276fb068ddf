"""The pages that a visitor uses alone: play, check, puzzles and the lessons."""
