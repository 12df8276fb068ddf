"""Hand-ins from learning platforms, zipped and unpacked."""

import csv
import io
import zipfile
from pathlib import Path
from random import Random

import pytest

from brook_logic.errors import BrookError
from brook_logic.teach.marking.hand_ins import read_zip
from brook_logic.teach.marking.roster import students_of
from tests.marking.handing_in import PEOPLE, RIGHT, handed_in, progress, zipped


def students(files):
    return students_of(read_zip(io.BytesIO(zipped(files)), "in.zip"))


@pytest.mark.parametrize("platform", ["canvas", "moodle", "flat moodle", "google", "google forms"])
def test_thirteen_hand_ins_make_thirteen_rows(brook, platform):
    Path("in.zip").write_bytes(zipped(handed_in(platform)))
    assert "13 students" in brook("mark", "in.zip").out
    assert sorted(path.name for path in Path().iterdir()) == ["in.zip", "marks.csv"]
    found = list(csv.DictReader(io.StringIO(Path("marks.csv").read_text(encoding="utf-8-sig"))))
    names = {f"{first} {last}": str(id) for first, last, id in PEOPLE}
    rows = {int(row["platform ID"] or names[row["name"]]): row for row in found}
    assert {id: row["right"] for id, row in rows.items()} == {
        id: str(RIGHT.get(id, "")) for id in range(101, 114)
    }
    assert rows[101]["name"] == ("leesam" if platform == "canvas" else "Sam Lee")
    assert (rows[105]["name"], rows[113]["typed name"]) == ("Cy Novak", "'=1+1")
    assert rows[101]["notes"] == rows[102]["notes"] == rows[112]["notes"] == ""
    assert ("late" in rows[108]["notes"]) == (platform == "canvas")
    for id, words in {
        103: "a pair or a copy",
        104: "a pair or a copy",
        105: "same progress file as",
        106: 'typed in the file is "Cy Novak"',
        107: "Combined from 2",
        109: "the wrong file",
        110: "cut short",
        111: "a zip inside",
    }.items():
        assert words in rows[id]["notes"]

    zipfile.ZipFile("in.zip").extractall("in")
    brook("mark", "in")
    unpacked = Path("marks-2.csv").read_text(encoding="utf-8-sig")
    for row, other in zip(found, csv.DictReader(io.StringIO(unpacked)), strict=True):
        assert row == other or (row is rows[111] and "Unpack it here" in other["notes"])


@pytest.mark.parametrize(
    "paths",
    [
        ["progress_2026_10_ana.json", "progress_2026_11_ben.json"],
        ["work_20260901_1030_a.json", "work_20260901_1045_b.json"],
        ["hw_1_1_ana.json", "hw_1_2_ben.json"],
        ["brook-progress-Ana_1_2_a.json", "brook-progress-Ben_3_4_b.json"],
        ["ana_1_2_progress.json", "ben_1_2_progress.json"],
        ["Home work - brook-progress-Ana.json", "Home work - brook-progress-Ben.json"],
        ["brook-progress-Ana - Copy.json", "brook-progress-Ben - final draft.json"],
        ["Ana - lesson 1.json", "Ben - lesson 1.json"],
    ],
)
def test_a_path_that_only_looks_like_a_platforms_renames_nobody(paths):
    found = students({paths[0]: progress("Ana", 1), paths[1]: progress("Ben", 2)})
    assert [(student.name, student.notes) for student in found] == [("Ana", []), ("Ben", [])]


def test_a_canvas_group_that_is_graded_one_by_one_shares_its_files_number():
    work = progress("Ana and Ben", 2)
    found = students({"lopezana_3_77_p.json": work, "okaforben_4_77_p.json": work})
    assert [(one.name, one.owner.id) for one in found] == [("lopezana", "3"), ("okaforben", "4")]


def test_anonymous_grading_and_typed_text_in_canvas():
    files = {"anon_a1B2c_77_p.json": progress("Ana", 1), "LATE_anon_Zz9_78_p.json": progress("Ana", 2)}
    found = students({**files, "leesam_101_text.html": b"<p>", "leesam_101_link.html": b"<a>"})
    assert [(one.name, one.has_work, one.owner.is_late) for one in found] == [
        ("anon_a1B2c", True, False),
        ("anon_Zz9", True, True),
        ("leesam", False, False),
    ]


def test_google_gives_no_id_so_namesakes_are_not_combined():
    found = students({f"Sam Lee - brook-progress{end}.json": progress("Sam", 1) for end in ("", "(1)")})
    assert [student.name for student in found] == ["Sam Lee", "Sam Lee"]
    assert "One of 2 rows" in found[0].notes[0]


def test_paths_as_other_programs_write_them():
    good = progress("", 1)
    data = zipped({"./a\\ZoXX M_5_assignsubmission_file\\p.json": good, "__MACOSX/p.json": b"", "a/.b": good})
    folder = read_zip(io.BytesIO(data.replace(b"XX", "ë".encode())), "in.zip")
    assert [student.name for student in students_of(folder)] == ["Zoë M"]
    assert (folder.unreadable, folder.others) == ({}, [])


def with_entry_changed(at, value):
    data = bytearray(zipped({"a.json": progress("Ana", 1)}))
    start = data.index(b"PK\x01\x02") + at
    data[start : start + len(value)] = value
    return bytes(data)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "damaged or cut short"),
        (lambda: zipped(handed_in("canvas"))[:-200], "damaged or cut short"),
        (lambda: with_entry_changed(16, b"oops"), "damaged or cut short"),
        (lambda: with_entry_changed(8, b"\x01"), "has a password"),
        (lambda: with_entry_changed(24, (500_000_001).to_bytes(4, "little")), "more than 500 MB"),
        (lambda: zipped(dict.fromkeys(map(str, range(5001)), b""), 0), "more than 5,000 files"),
        (lambda: zipped({f"{n}{'x' * 60_000}/": b"" for n in range(170)}, 0), "more than 5,000 files"),
        (lambda: zipped({"a.json": progress("Ana", 1)}, zipfile.ZIP_BZIP2), "unusual way"),
        (lambda: zipped({"inner.zip": zipped(handed_in("canvas"))}), "another zip: inner.zip"),
        (lambda: zipped({}), "no progress file"),
    ],
)
def test_a_zip_that_cannot_be_marked_is_refused_and_nothing_is_written(brook, make, cause):
    Path("in.zip").write_bytes(make())
    result = brook("mark", "in.zip")
    assert (result.code, cause in result.err) == (2, True)
    assert [path.name for path in Path().iterdir()] == ["in.zip"]


def test_damage_anywhere_is_refused_or_changes_no_answer():
    rng, data = Random(0), zipped({"a.json": progress("Ana", 2), "b.json": progress("Ben", 1)})
    whole, refusals = [one.progress for one in read_zip(io.BytesIO(data), "in.zip").hand_ins], 0
    for place in rng.sample(range(len(data)), 300):
        damaged = data[:place] + bytes([data[place] ^ rng.randrange(1, 256)]) + data[place + 1 :]
        try:
            assert all(one.progress in whole for one in read_zip(io.BytesIO(damaged), "in.zip").hand_ins)
        except BrookError:
            refusals += 1
    assert refusals > 200
