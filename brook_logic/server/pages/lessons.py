"""The pages of a lesson: the lesson itself, its worked solutions, and the teacher's notes."""

from collections.abc import Iterable
from functools import partial

from markupsafe import Markup

from brook_logic.screens.exercise.building import exercise_screen
from brook_logic.screens.screen import Screen
from brook_logic.server.classes.poll import BallotScreen, Poll
from brook_logic.server.page import Download, Page, RefusalError, Slot, Visit, fill
from brook_logic.server.pages import notebooks
from brook_logic.server.pages.prose import prose
from brook_logic.server.progress import progress_slot
from brook_logic.server.site import Site
from brook_logic.teach import catalog


def install(site: Site) -> None:
    site.add_page(r"lessons/0*(\d{1,3})", lesson_page)
    site.add_page(r"lessons/0*(\d{1,3})/solutions", solutions_page)
    site.add_page(r"lessons/0*(\d{1,3})/teacher", teacher_page, for_host=True)
    site.add_page(r"lessons/glossary", lambda visit: _markdown_page("lessons/glossary"))
    site.add_page(r"(lessons/pictures/[\w.-]+)", picture)


def lesson_page(visit: Visit, number: str) -> Page:
    text = notebooks.text_of(_known(f"lessons/{number}"))
    slots = {name: Slot(make) for name, make in text.screens.items()}
    store = visit.site.store(visit.visitor.id)
    slots |= {name: progress_slot(store, lesson) for name, lesson in text.progress.items()}
    slots |= exercise_slots(visit, text.exercises)
    return Page(text.title, slots, fill("lesson", text=text.html), "reading")


def exercise_slots(visit: Visit, ids: Iterable[str]) -> dict[str, Slot]:
    """The prediction that the visitor's class is voting on is a ballot, wherever they meet it."""
    site, group = visit.site, visit.site.classes.of(visit.visitor)
    solutions = visit.is_host or not site.classes.withholds_solutions(visit.visitor)

    def make(id: str) -> Screen:
        return exercise_screen(catalog.find(id), site.store(visit.visitor.id), solutions=solutions)

    slots = {id: Slot(partial(make, id), variant=solutions) for id in ids}
    if group and not group.is_revealed and (poll := Poll.of(site, group)) and poll.prediction.id in slots:
        slots[poll.prediction.id] = Slot(partial(BallotScreen, poll, visit.visitor.id), variant="ballot")
    return slots


def solutions_page(visit: Visit, number: str) -> Page:
    path = _known(f"lessons/{number}/solutions")
    if not visit.is_host and visit.site.classes.withholds_solutions(visit.visitor):
        raise RefusalError("Your teacher is keeping the solutions back for now.", 403)
    text = notebooks.text_of(path)
    slots = {name: Slot(make) for name, make in text.screens.items()}
    return Page(text.title, slots, fill("lesson", text=text.html), "reading")


def teacher_page(visit: Visit, number: str) -> Page:
    return _markdown_page(_known(f"lessons/{number}/teacher"))


def _markdown_page(path: str) -> Page:
    markdown = notebooks.files()[path].read_text(encoding="utf-8")
    title, html = markdown.partition("\n")[0].lstrip("# "), prose(markdown, notebooks.relinker(path))
    return Page(title, body=fill("lesson", text=Markup(html)), look="reading")


def picture(visit: Visit, path: str) -> Download:
    file = notebooks.files()[_known(path)]
    return Download(file.name, file.read_bytes)


def _known(path: str) -> str:
    if path not in notebooks.files():
        numbers = catalog.lesson_numbers()
        raise RefusalError(f"There is no such page. The lessons go from {numbers[0]} to {numbers[-1]}.")
    return path
