"""The widget that checks a guess."""

from brook_logic.screens.checker.screen import CheckerScreen
from brook_logic.widgets.panel import Panel


class Checker(Panel, shows=CheckerScreen):
    pass
