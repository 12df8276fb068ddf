"""How the time to mark grows with the class: from a zip's bytes to a filled gradebook and every summary.

Each student has tried every exercise of lessons 1 to 4 twice. Each run starts with no mark remembered.
In the second class, everybody began from one progress file, and so each row has to name the others.
"""

import io
import zipfile
from collections.abc import Iterator
from functools import partial
from random import Random

from benchmarks.measuring import Row, agree, duration, race
from brook_logic.server.marking.order import Order, Upload, carry_out
from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import TextExercise
from brook_logic.teach.marking import marks
from brook_logic.teach.progress.format import encode
from brook_logic.teach.progress.work import Progress, Work


def order_for(students: int, start: Progress) -> Order:
    rng, data = Random(0), io.BytesIO()
    steps = [step for lesson in catalog.all_lessons()[:4] for step in lesson.steps]
    answers = {step.id: step.stored(step.right_answer) for step in steps if isinstance(step, TextExercise)}
    rows = ["Student,ID,SIS Login ID,Section,Course (7)", "Points Possible,,,,10.00"]
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for id in range(1, students + 1):
            name = "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=8))
            works = {
                step: Work().with_attempt(str(rng.randrange(10**6)), "other").with_attempt(answer, None)
                for step, answer in answers.items()
            }
            progress = Progress(f"Sam {name}", works).merged(start)
            archive.writestr(f"{name}sam_{id}_{9000 + id}_brook-progress.json", encode(progress))
            rows.append(f'"{name}, Sam",{id},,,')
    return Order(Upload(data.getvalue(), "in.zip"), gradebook=Upload("\n".join(rows).encode(), "book.csv"))


def entered(order: Order) -> int:
    marks._mark_afresh.cache_clear()
    filled = carry_out(order).filled
    return filled.entered if filled else 0


def run() -> Iterator[Row]:
    shared = Progress("", {"01-unseen": Work().with_attempt("52", "other")})
    for work, start in {"a Canvas zip to a gradebook": Progress(), "the same, all copied": shared}.items():
        jobs = {str(size): partial(entered, order_for(size, start)) for size in (30, 300)}
        agree(work, {"entered": jobs["30"](), "handed in": 30})
        times = race(jobs, heats=5)
        yield Row(
            f"{work}, 30 and 300 students",
            f"{duration(times['30'])} and {duration(times['300'])}",
            result=f"{times['300'] / times['30']:.1f}× the time for 10× the students",
        )
