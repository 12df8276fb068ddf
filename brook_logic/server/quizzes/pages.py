"""The pages of a quiz."""

import csv
import io
from functools import partial

from brook_logic.server.classes.pages import class_of
from brook_logic.server.classes.roster import Class, topic
from brook_logic.server.page import Download, Page, Redirect, RefusalError, Slot, Visit, fill
from brook_logic.server.quizzes.screens import QuizPanel, QuizScreen
from brook_logic.server.site import Site
from brook_logic.teach.assignments.sitting import SetTask
from brook_logic.teach.marking.mark_sheet import as_text


def install(site: Site) -> None:
    site.add_page("quiz", latest_quiz)
    site.add_page(r"quiz/(\d{1,9})", quiz_page)
    site.add_page(r"host/(\d{1,9})/quiz/(\d{1,9})\.csv", task_by_task, for_host=True)
    site.classes.panels["quiz"] = panel


def latest_quiz(visit: Visit) -> Redirect:
    if not (quizzes := visit.site.quizzes.of(visit.visitor.class_id)):
        raise RefusalError("Your teacher has not set a quiz yet.")
    return Redirect(quizzes[-1].path)


def quiz_page(visit: Visit, id: str) -> Page | Redirect:
    group = visit.site.classes.of(visit.visitor)
    quizzes = visit.site.quizzes.of(group.id) if group else []
    if (quiz := next((quiz for quiz in quizzes if quiz.id == int(id)), None)) is None:
        return Redirect("")
    slot = Slot(partial(QuizScreen, quiz, visit.visitor.id), variant=quiz.is_open)
    others = [] if quiz.is_open else [other for other in quizzes if other is not quiz]
    name = f"sitting-{quiz.id}"
    return Page(quiz.heading, {name: slot}, fill("quiz", name=name, others=others), "reading")


def panel(visit: Visit, group: Class) -> Slot:
    async def wake(_: object) -> None:
        for quiz in shown:
            await quiz.mark_ahead()

    # The slot keeps the quiz in memory until its screen is made.
    shown = visit.site.quizzes.of(group.id)[-1:]
    return Slot(partial(QuizPanel, visit, group.id), topic(group.id), wake=wake)


def task_by_task(visit: Visit, class_id: str, id: str) -> Download:
    group, quiz = class_of(visit, class_id), visit.site.quizzes.find(int(id))
    if quiz is None or quiz.class_id != group.id:
        raise RefusalError("There is no such quiz. It may have been deleted.")
    members = sorted(visit.site.classes.members(group.id), key=lambda member: member.name.casefold())
    sittings = [(member.name, quiz.sitting(member.id)) for member in members]
    headings = ["name", "right", "out of", *quiz.assignment.labels]

    def content() -> bytes:
        text = io.StringIO()
        rows = (
            [as_text(name), one.right if one.is_begun else "", one.out_of, *map(_cell, one.tasks)]
            for name, one in sittings
        )
        csv.writer(text).writerows([headings, *rows])
        return text.getvalue().encode("utf-8-sig")

    return Download(f"quiz-{quiz.id}.csv", content)


def _cell(task: SetTask) -> str:
    return "right" if task.is_right else "wrong" if task.marks else ""
