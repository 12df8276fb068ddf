"""The table that the lessons keep coming back to."""

from brook_logic.solver.view import View

TABLE = View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})
FIRST = TABLE.hear("me < Ben", True).hear("me suit Ana", True)
"""The student's very first round."""
