"""The widget that explores information gain."""

from brook_logic.screens.explorer.screen import ExplorerScreen
from brook_logic.widgets.panel import Panel


class Explorer(Panel, shows=ExplorerScreen):
    pass
