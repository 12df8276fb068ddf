import pytest

import brook_logic as bl
from brook_logic.screens.screen import Screen
from brook_logic.widgets.panel import Panel


class Counter(Screen):
    template = "counter"
    number = 0

    def draw(self):
        return f"<p>{12 // (2 - self.number)}</p>"

    def do_add(self, event):
        self.number += 1

    def do_read(self, event):
        bl.Card(event.value)


def from_browser(widget, action, value=""):
    widget._handle_custom_msg({"action": action, "value": value, "fields": {}}, [])


def test_a_message_from_the_browser_acts_and_redraws():
    widget = Panel(Counter())
    from_browser(widget, "add")
    assert widget.html == "<p>12</p>"


def test_a_users_mistake_is_a_notice_until_the_next_action():
    widget = Panel(Counter())
    from_browser(widget, "read", "1S")
    assert "Did you mean AS or 10S?" in widget.notice
    from_browser(widget, "read", "AS")
    assert widget.notice == ""


def test_a_bug_in_a_callback_shows_in_the_widget_and_fails_the_test():
    widget = Panel(Counter())
    from_browser(widget, "add")
    with pytest.raises(ZeroDivisionError):
        from_browser(widget, "add")
    assert "Internal error (ZeroDivisionError" in widget.notice
