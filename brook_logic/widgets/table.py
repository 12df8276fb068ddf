"""The widget that plays Brook against bots."""

from brook_logic.screens.table.screen import TableScreen
from brook_logic.widgets.panel import Panel


class Table(Panel, shows=TableScreen):
    pass
