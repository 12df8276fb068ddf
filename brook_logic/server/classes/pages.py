"""The pages of a class, for its teacher and for its students."""

import io
import re
import zipfile
from functools import partial

from brook_logic.server.classes.exercises import exercise_slots
from brook_logic.server.classes.namesake import name_page
from brook_logic.server.classes.poll import Poll
from brook_logic.server.classes.roster import CLASS, RETURN, Class, topic
from brook_logic.server.classes.screens import (
    BoardScreen,
    ClassListScreen,
    ClassScreen,
    ControlsScreen,
    ProjectorScreen,
    RecordsScreen,
)
from brook_logic.server.doors import Door
from brook_logic.server.page import Download, Page, Redirect, RefusalError, Slot, Visit, fill
from brook_logic.server.site import Site
from brook_logic.server.visitors import Visitor
from brook_logic.teach.marking.mark_sheet import marks_csv
from brook_logic.teach.marking.marks import lessons_to_mark, mark_class
from brook_logic.teach.marking.roster import Student
from brook_logic.teach.progress.format import encode
from brook_logic.teach.progress.work import Progress

_ID = r"(\d{1,9})"


def install(site: Site) -> None:
    site.doors[CLASS] = Door(lambda id: site.classes[int(id)].name, site.classes.enter)
    site.doors[RETURN] = Door(lambda _: "your class again", site.classes.come_back, asks_name=False)
    site.add_page("name", name_page)
    site.add_page("poll", poll_page)
    site.add_page("host", class_list, for_host=True)
    site.add_page(f"host/{_ID}", class_page, for_host=True)
    site.add_page(f"host/{_ID}/projector", projector_page, for_host=True)
    site.add_page(rf"host/{_ID}/marks(-semicolons)?\.csv", marks, for_host=True)
    site.add_page(rf"host/{_ID}/progress\.zip", progress_files, for_host=True)
    site.live.on_presence.append(site.classes.show_news_of)


def poll_page(visit: Visit) -> Page | Redirect:
    group = visit.site.classes.of(visit.visitor)
    if not (poll := group and Poll.of(visit.site, group)):
        return Redirect(f"lessons/{group.lesson}" if group and group.lesson else "")
    slots = exercise_slots(visit, [poll.prediction.id])
    return Page("Poll", slots, fill("poll", prediction=poll.prediction), "reading")


def class_list(visit: Visit) -> Page:
    return Page("Your classes", {"classes": Slot(lambda: ClassListScreen(visit), "classes")}, look="reading")


def class_page(visit: Visit, id: str) -> Page | Redirect:
    if (group := visit.site.classes.find(int(id))) is None:
        return Redirect("host")
    panels = {f"{name}-{id}": panel(visit, group) for name, panel in visit.site.classes.panels.items()}
    return Page(
        group.name,
        _slots(visit, group, ControlsScreen, BoardScreen) | panels | _slots(visit, group, RecordsScreen),
    )


def projector_page(visit: Visit, id: str) -> Page:
    group = class_of(visit, id)
    return Page(group.name, _slots(visit, group, ProjectorScreen), look="projector")


def _slots(visit: Visit, group: Class, *kinds: type[ClassScreen]) -> dict[str, Slot]:
    return {
        f"{kind.template}-{group.id}": Slot(partial(kind, visit, group.id), topic(group.id), visit.address)
        for kind in kinds
    }


def class_of(visit: Visit, id: str) -> Class:
    if (group := visit.site.classes.find(int(id))) is None:
        raise RefusalError("There is no such class. It may have been deleted.")
    return group


def members_in(site: Site, group: Class) -> list[Visitor]:
    members = sorted(site.classes.members(group.id), key=lambda member: member.name.casefold())
    if not members:
        raise RefusalError(f"Nobody has joined {group.name} yet, so there is nothing to download.")
    return members


def students_in(site: Site, group: Class) -> list[Student]:
    """Under the names that the teacher sees, whatever their uploaded files were called."""
    members = members_in(site, group)
    return [Student(Progress(one.name, site.store(one.id).load().exercises), files=[]) for one in members]


def marks(visit: Visit, id: str, semicolons: str | None) -> Download:
    group = class_of(visit, id)
    students = students_in(visit.site, group)
    members = members_in(visit.site, group)
    quizzes = {
        f"{quiz.heading} (out of {len(quiz.assignment.tasks)})": [quiz.sitting(one.id) for one in members]
        for quiz in visit.site.quizzes.of(group.id)
    }

    def content() -> bytes:
        scores: dict[str, list[str | int]] = {
            heading: [one.right if one.is_begun else "" for one in sittings]
            for heading, sittings in quizzes.items()
        }
        return marks_csv(mark_class(students, lessons_to_mark(students)), ";" if semicolons else ",", scores)

    return Download(f"marks-{slug(group.name)}.csv", content)


def progress_files(visit: Visit, id: str) -> Download:
    group = class_of(visit, id)
    students = students_in(visit.site, group)

    def content() -> bytes:
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            for number, student in enumerate(students, 1):
                archive.writestr(
                    f"brook-progress-{number}-{slug(student.name)}.json", encode(student.progress)
                )
        return data.getvalue()

    return Download(f"progress-{slug(group.name)}.zip", content)


def slug(name: str) -> str:
    return "-".join(re.findall(r"[A-Za-z0-9]+", name)) or "unnamed"
