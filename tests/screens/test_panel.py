import ipywidgets

from brook_logic.widgets.panel import Panel
from brook_logic.widgets.puzzle import PuzzleBoard
from tests.screens.toy import Toy


def test_a_message_from_the_browser_acts_and_is_answered(monkeypatch):
    widget, sent = Panel(Toy()), []
    monkeypatch.setattr(widget, "send", sent.append)
    tap = {
        "page": "p",
        "n": 1,
        "seen": widget.opening["drawing"],
        "action": "key",
        "value": "1",
        "fields": {},
    }
    widget._handle_custom_msg(tap, [])
    assert (widget.digits, [message["to"] for message in sent]) == ("1", ["p"])


def test_a_released_widget_is_an_ipywidget_with_its_screens_attributes():
    board = PuzzleBoard(grade=2, seed=1)
    board.endless = False
    board.layout = ipywidgets.Layout(width="50%")
    assert (board.puzzle.grade.number, board.screen.endless) == (2, False)
    assert ipywidgets.VBox([board]).children[0].layout.width == "50%"
    board.close()
    assert not board.screen.links
