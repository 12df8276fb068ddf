"""The pages of a lesson: the lesson itself, its worked solutions, and the teacher's notes."""

from markupsafe import Markup

from brook_logic.server.classes.exercises import exercise_slots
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
