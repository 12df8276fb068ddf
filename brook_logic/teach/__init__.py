"""Exercises, puzzles, progress, marking and worksheets. The course uses these; none is public yet."""

__all__: list[str] = []
