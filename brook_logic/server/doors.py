"""What happens when somebody gives a code."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from brook_logic.server.visitors import Visitor

if TYPE_CHECKING:
    from brook_logic.server.site import Site


@dataclass
class Guest:
    """Somebody at a door. Their browser is given `token` as it stands afterwards."""

    site: Site
    token: str

    @property
    def visitor(self) -> Visitor:
        return self.site.visitors.with_token(self.token)

    def start_afresh(self, reason: str) -> None:
        """Become a new visitor. A double tap gives the same reason twice, and so makes only one."""
        self.token = self.site.sign(f"after {self.token} for {reason}")


class Door(NamedTuple):
    title: Callable[[str], str]
    """From a code's target to the words after "Join"."""
    enter: Callable[[Guest, str, str], str]
    """Takes the target and the name, and gives the path to go to. Entering twice must do no harm.

    It runs in a transaction, and may raise a `BrookError` to refuse. Then the guest counts as admitted.
    """
    asks_name: bool = True


SERVER = "server"
"""The kind of the code that `brook serve --lan` prints. It opens the pages and joins nothing."""


def install(site: Site) -> None:
    site.doors[SERVER] = Door(lambda _: "Brook", lambda *_: "", asks_name=False)
