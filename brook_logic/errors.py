"""Every error that a user can cause. Each message gives the place, the cause and the fix."""


class BrookError(Exception):
    """Something in the user's input is wrong, and the message says how to mend it."""


class ArgumentError(BrookError, TypeError):
    """An argument of the wrong kind, such as a game where a view belongs."""


class CardError(BrookError, ValueError):
    """Text that names no card."""


class QuestionError(BrookError, ValueError):
    """A malformed question, answer or relation."""


class TableError(BrookError, ValueError):
    """Seats, cards or house rules that no real table could have."""


class WorldsError(BrookError, ValueError):
    """Worlds, weights, agents or statements that make no sense."""


class IllegalMoveError(BrookError):
    """A well-formed move that the rules do not allow now."""


class LimitError(BrookError):
    """Input past a stated limit."""
