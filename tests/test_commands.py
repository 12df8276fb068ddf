"""What every command has to cope with."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from brook_logic.cli import main

TESTS = Path(__file__).parent
NOTES = TESTS / "notes" / "cases" / "forced.txt"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Only Linux has a device that is always full.")
@pytest.mark.parametrize(
    "arguments", [["check", NOTES], ["simulate", "--games=1"], ["--help"]], ids=lambda words: words[0]
)
def test_output_to_a_full_disk_gets_one_clear_line(arguments):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "brook_logic", *arguments]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert line.endswith(": No space left on device. Make room on the disk, and try again.")


def test_a_reader_that_has_left_is_no_error_to_speak_of():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "brook_logic", "check", NOTES]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize(
    ("line", "made"),
    [
        ("check ~/notes.txt", []),
        ("mark ~/handed-in --out=~/out.csv", ["out.csv"]),
        ("worksheet --grades=1 --variants=1 --out=~/sheets/", ["sheets/worksheet.html"]),
    ],
)
def test_a_tilde_that_no_shell_has_expanded_is_the_home_folder(line, made, tmp_path, monkeypatch):
    (tmp_path / "handed-in").mkdir()
    shutil.copy(TESTS / "teach" / "samples" / "progress-1.json", tmp_path / "handed-in")
    shutil.copy(NOTES, tmp_path / "notes.txt")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.chdir(tmp_path / "handed-in")
    with pytest.raises(SystemExit, match="0"):
        main(line.split())
    assert [name for name in made if (tmp_path / name).is_file()] == made
