"""Tells a student that their name was taken, and lets them choose a better one than "Sam 2"."""

from functools import partial

from brook_logic.errors import BrookError
from brook_logic.screens.screen import Event, Screen
from brook_logic.server import limits
from brook_logic.server.classes.roster import Class
from brook_logic.server.page import Page, Redirect, Slot, Visit
from brook_logic.server.visitors import clean_name, unlike


def name_page(visit: Visit) -> Page | Redirect:
    """Only for somebody with a numbered name. Any other name is the teacher's to change."""
    if (group := visit.site.classes.of(visit.visitor)) is None:
        return Redirect("")
    if not (wanted := visit.site.classes.name_wanted_by(visit.visitor)):
        return Redirect(group.path)
    slot = Slot(partial(NamesakeScreen, visit, group, wanted), variant=(visit.visitor.name, group))
    return Page("Your name", {"name": slot}, look="narrow")


class NamesakeScreen(Screen):
    template, longest_name = "namesake", limits.NAME_LETTERS

    def __init__(self, visit: Visit, group: Class, wanted: str) -> None:
        self._classes, self.me, self.group, self.wanted = visit.site.classes, visit.visitor, group, wanted
        super().__init__()

    def do_rename(self, event: Event) -> None:
        if not (initial := event.fields.get("initial", "").strip()):
            raise BrookError("Type the first letter of your family name.")
        name = clean_name(f"{self.wanted} {initial}")
        if unlike(name, (other.name for other in self._classes.classmates(self.me))) != name:
            raise BrookError(f"{name} is taken too. Add another letter.")
        self._classes.rename(self.me.id, name)
