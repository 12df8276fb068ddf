"""Puzzles: making them to order, their codes, hints and worksheets."""

from brook_logic.teach.puzzles.puzzle import Puzzle

__all__ = ["Puzzle"]
