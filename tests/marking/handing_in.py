"""Hand-ins and gradebooks, in the forms that docs/marking.md describes."""

import io
import zipfile

from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import TextExercise
from brook_logic.teach.progress.format import encode
from brook_logic.teach.progress.work import Progress, Work

COUNTED = [e for e in catalog.lesson(1).exercises if isinstance(e, TextExercise) and not e.optional]
OUT_OF = len(COUNTED)


def progress(name, right, **more):
    """A progress file with that many of lesson 1's exercises right. It shares no history with another."""
    works = {e.id: Work().with_attempt(e.stored(e.right_answer), None) for e in COUNTED[:right]}
    return encode(Progress(name, {"01-knows": Work().with_attempt("pass", "other"), **works, **more}))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def messy_class():
    """Thirteen students, as (given name, family name, ID, files)."""
    pair, original, early = progress("Ana and Ben", 3), progress("Cy Novak", 4), progress("Eve", 0)
    return [
        ("Sam", "Lee", 101, {"brook-progress-Sam.json": progress("Sam", 1)}),
        ("Sam", "Ortiz", 102, {"brook-progress-Sam.json": progress("Sam", 2)}),
        ("Ana", "Lopez", 103, {"brook-progress-Ana-and-Ben.json": pair}),
        ("Ben", "Okafor", 104, {"brook-progress-Ana-and-Ben.json": pair}),
        ("Cy", "Novak", 105, {"brook-progress-Cy-Novak.json": original}),
        ("Dee", "Park", 106, {"brook-progress.json": original}),
        ("Eve", "Roy", 107, {"brook-progress-Eve.json": early, "brook-progress-Eve (1).json": early}),
        ("Fay", "Singh", 108, {"brook-progress.json": progress("", 2)}),
        ("Gus", "Tan", 109, {"01-possible-worlds.ipynb": b"{}"}),
        ("Hal", "Voss", 110, {"brook-progress.json": progress("Hal", 4)[:90]}),
        ("Ida", "Wu", 111, {"work.zip": zipped({"brook-progress.json": progress("Ida", 4)})}),
        ("Zoë", "Müller", 112, {"brook-progress.json": progress("zoe", 4), "notes.pdf": b"%PDF"}),
        ("Jo", "O'Neil", 113, {"brook-progress.json": progress("=1+1", 1)}),
    ]


RIGHT = {101: 1, 102: 2, 103: 3, 104: 3, 105: 4, 106: 4, 107: 0, 108: 2, 112: 4, 113: 1}
PEOPLE = [*(student[:3] for student in messy_class()), ("Kit", "Young", 114)]


def handed_in(platform):
    files = {}
    for first, last, id, own in messy_class():
        for number, (name, content) in enumerate(own.items()):
            stem, _, suffix = name.rpartition(".")
            together = f"{last}{first}".lower().replace("'", "")
            paths = {
                "canvas": f"{together}_{'LATE_' * (id == 108)}{id}_{9000 + 10 * id + number}_{name}",
                "moodle": f"{first} {last}_{id}_assignsubmission_file/{name}",
                "flat moodle": f"{first} {last}_{id}_assignsubmission_file_{name}",
                "google": f"Lesson 1/{first} {last} - {name}",
                "google forms": f"Lesson 1/{stem} - {first} {last}.{suffix}",
            }
            files[paths[platform]] = content
    return files


def gradebook(kind, mark=lambda id: ""):
    """Its text, with `mark(id)` in the column for lesson 1, which is out of 10."""
    head, row = {
        "canvas": (
            "Student,ID,SIS User ID,SIS Login ID,Section,Lesson 1 (71),Lesson 10 (72),Current Score\n"
            ",,,,,Manual Posting,,\n    Points Possible,,,,,10.00,5.00,(read only)\n",
            '"{last}, {first}",{id},00{id},u{id},"Logic, A",{mark},4.50,90.00\n',
        ),
        "moodle": (
            '\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade",'
            '"Grade can be changed","Last modified (grade)","Feedback comments"\r\n',
            '"Participant {id}","{first} {last}",{id}@example.org,Sent,{mark},10.00,Yes,-,"a\n""b"""\r\n',
        ),
        "german moodle": (
            'ID;"Vollständiger Name";Status;Bewertung;Bestwertung;"Bewertung kann geändert werden";'
            '"Zuletzt geändert (Bewertung)"\n',
            'Teilnehmer/in{id};"{first} {last}";Abgegeben;{mark};10,00;Ja;-\n',
        ),
        "google": (
            "Last Name,First Name,Email Address,Lesson 1,Essay\nDate,,,1 Sep,2 Sep\nPoints,,,10,100\n",
            "{last},{first},{id}@example.org,{mark},88\n",
        ),
        "list": ("Name,Number,Lesson 1 (out of 10)\n", "{first} {last},{id},{mark}\n"),
    }[kind]
    return head + "".join(row.format(first=a, last=b, id=id, mark=mark(id)) for a, b, id in PEOPLE)


def out_of_ten(id):
    return f"{round(10 * RIGHT[id] / OUT_OF, 2):g}" if id in RIGHT else ""
