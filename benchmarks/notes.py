"""`check_notes` on a long file and on notes with cards missing, and the memory of the costliest files.

The long files are seeded five-seat rounds in the plain form, each with ten answers and five guesses; the time
covers reading, judging and the report's text. The incomplete notes are 60 seeded rounds of five to eight
seats with three cards left out, and the figure is the slowest of them.

Memory is the peak resident size of a new process for each shape of file, as large as the limits allow. It
runs `brook check`, then `brook check --json`, then `str(check_notes(text))`. To save minutes the three share
one report, so each figure is the peak so far. `python -m benchmarks.notes FILE` measures any file this way.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from functools import cache, partial
from pathlib import Path
from time import process_time

from benchmarks.measuring import Row, agree, duration, race, seconds
from brook_logic import check_notes
from brook_logic.cards import CARDS
from brook_logic.cli import check, main
from brook_logic.notes.files import read_file
from brook_logic.notes.judging.rounds import MOST_RESULTS
from brook_logic.notes.problems import MOST_BYTES
from brook_logic.relations import STANDARD

NAMES = ("me", "Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus")
CROWD = (
    "Ana Ben Cy Dee Eli Fay Gus Hal Ivy Jo Kim Lou Mia Ned Oz Pam Quin Ray Sue Tom Uma Val Wes Xia Yul Zed"
)
STATUS = Path("/proc/self/status")


def run() -> Iterator[Row]:
    yield from times()
    yield from peaks()


def times() -> Iterator[Row]:
    rng = random.Random(0)
    rounds = [f"round {number}\n{_round(rng, 5)}" for number in range(1, 2001)]
    files = {"few": "".join(rounds[:200]), "many": "".join(rounds)}
    agree("results in 200 rounds", {"found": len(check_notes(files["few"]).results), "guesses": 1000})
    taken = race({name: partial(_report, text) for name, text in files.items()}, heats=3)
    ratio = taken["many"] / taken["few"]
    yield Row(
        "checking 2,000 rounds of notes",
        duration(taken["many"]),
        f"200 rounds {duration(taken['few'])}",
        f"{ratio:.1f}× as long",
    )
    incomplete = [_round(rng, rng.randint(5, 8), missing=3) for _ in range(60)]
    _report(incomplete[0])  # The first imports python-constraint.
    slowest = max(seconds(partial(_report, text)) for text in incomplete)
    yield Row("a guess with three cards missing, slowest of 60", duration(slowest))


def peaks() -> Iterator[Row]:
    if not STATUS.exists():
        yield Row("the memory of long notes", "measured only on Linux")
        return
    for shape, text in _costly_files():
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "notes")
            file.write_text(text, encoding="utf-8")
            command = [sys.executable, "-m", "benchmarks.notes", str(file)]
            done = subprocess.run(command, capture_output=True, text=True, check=True)
        yield Row(f"{shape}, {len(text) / 2**20:.1f} MB", done.stdout.strip())


def _costly_files() -> Iterator[tuple[str, str]]:
    """A number of rounds is about the most that is judged and not refused."""
    rng = random.Random(0)
    yield "whole rounds of five seats", _file(lambda n: f"round {n}\n{_round(rng, 5)}")
    yield "rounds of one card and a guess", _file(lambda n: f"round {n}\nAna 7S\nguess 8S\n", 105_000)
    yield "rounds of 26 seats and no guess", _file(partial(_crowded_round, rng), MOST_RESULTS // 26)
    yield "the same, past the limits", _file(partial(_crowded_round, rng))
    yield "a CSV of whole rounds", _file(partial(_csv_round, rng), 5_000)
    yield (
        "rounds with three cards missing",
        _file(lambda n: f"round {n}\n{_round(rng, 6, missing=3)}", 17_000),
    )
    yield "one-letter lines", _file(lambda _: "a\n", 400_000)
    yield "the same, past the limits", _file(lambda _: "a\n")


def _file(round_numbered: Callable[[int], str], most_rounds: int = MOST_BYTES) -> str:
    """As many rounds as fit in a file."""
    rounds, size = [], 0
    for text in map(round_numbered, range(1, most_rounds + 1)):
        if (size := size + len(text)) > MOST_BYTES:
            break
        rounds.append(text)
    return "".join(rounds)


def _measure(file: str) -> str:
    """What this process needs to report on the file in each way."""
    # Not with unittest.mock, whose imports would add to the peak.
    check_once = vars(check)["check_notes"] = cache(check_notes)
    status = _command("check", file)
    text, time = _peak(), duration(process_time())
    if status:
        return f"refused: {text} in {time}"
    _command("check", file, "--json")
    as_json = _peak()
    str(check_once(read_file(file), player=None, round=None, overhearing=None))
    agree("times that the file was judged", {"found": check_once.cache_info().misses, "expected": 1})
    return f"`brook check` {text} in {time}, `--json` {as_json}, `str` {_peak()}"


def _command(*arguments: str) -> object:
    """The exit status of `brook`, whose output is thrown away."""
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        try:
            main(list(arguments))
        except SystemExit as stop:
            return stop.code
    return 0


def _peak() -> str:
    # getrusage would report the peak of the process that started this one, if that was higher.
    (kibibytes,) = re.findall(r"VmHWM:\s*(\d+)", STATUS.read_text())
    return f"{int(kibibytes) * 1024 / 1e6:.0f} MB"


def _report(text: str) -> str:
    return str(check_notes(text))


def _round(rng: random.Random, seats: int, missing: int = 0) -> str:
    """A true round. With cards missing, only I guess, and rightly, which leaves the most to search."""
    deal = dict(zip(NAMES, rng.sample(CARDS, seats), strict=False))
    hidden = rng.sample(NAMES[1:seats], missing)
    lines = [
        "seats: " + ", ".join(f"{seat} {'?' if seat in hidden else card}" for seat, card in deal.items())
    ]
    lines.append("won: none")
    for asker in [*deal, *deal]:
        target, relation = rng.choice([seat for seat in deal if seat != asker]), rng.choice(STANDARD)
        lines.append(f"{asker} {relation} {target} {'yes' if relation(deal[asker], deal[target]) else 'no'}")
    guesses = (
        {"me": deal["me"]}
        if missing
        else {seat: rng.choice([card, *CARDS[:1]]) for seat, card in deal.items()}
    )
    return "\n".join([*lines, *(f"{seat} guesses {card}" for seat, card in guesses.items()), ""])


def _crowded_round(rng: random.Random, number: int) -> str:
    """With no guess and no seat called `me`, every seat's view is judged."""
    deal = zip(CROWD.split(), rng.sample(CARDS, 26), strict=True)
    return f"round {number}\n{', '.join(f'{seat} {card}' for seat, card in deal)}\n"


def _csv_round(rng: random.Random, number: int) -> str:
    """A row for each question. Everybody guesses a card that is never dealt, so the deck stays whole."""
    deal = dict(zip(NAMES[1:6], rng.sample(CARDS[1:], 5), strict=True))
    rows = ["round,player,card,question,target,answer,guess\n"] if number == 1 else []
    for turn, asker in enumerate([*deal, *deal]):
        target, relation = rng.choice([seat for seat in deal if seat != asker]), rng.choice(STANDARD)
        answer = "yes" if relation(deal[asker], deal[target]) else "no"
        card, guess = (deal[asker], CARDS[0]) if turn < len(deal) else ("", "")
        rows.append(f"{number},{asker},{card},{relation},{target},{answer},{guess}\n")
    return "".join(rows)


if __name__ == "__main__":
    print(_measure(sys.argv[1]))
