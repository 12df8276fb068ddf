"""Feed `check_notes` mutated notes, and stop at any exception but a BrookError. Not part of CI.

    pip install atheris
    python -m tools.fuzz_notes -max_total_time=300

Other arguments pass to libFuzzer, which saves an input that fails as `crash-...` in the current folder.
"""

import json
import shutil
import sys
import tempfile
from contextlib import suppress
from importlib import import_module
from pathlib import Path

TESTS = Path(__file__).parents[1] / "tests" / "notes"
# Mutation alone would seldom spell these.
PIECES = (
    "seats: |won: |rules: |round 2|overtime|no overhearing|3 laps|guess |guesses | right| wrong|me|mine|I |"
    "my card|Is |am |asks| not |higher than|at least| or equal|same suit as|different |'s|yes|no|idk|?|red|"
    '7?|?H|queen of hearts|♠|🂭|👍|→|≥|[21:04] |Sam: |- |# |"|\t|;| and | had |brook-game 1| — 21:04|²|٣|'
    " asked if |hers|yours| to | vs |Sam (me)|cards: |guesses: |lap 1: |it was | said |Q: |ok | / |!=|"
    "no wait |correction: |both |you |she |so |already won |Face up: |## |,,|  |Question,Answer|*|(|)| or "
)


def main() -> None:
    atheris = import_module("atheris")
    with atheris.instrument_imports(include=["brook_logic.notes", "brook_logic._support.card_spelling"]):
        from brook_logic import BrookError, check_notes

        for module in ("judging.incomplete", "saved_game.as_notes"):
            import_module(f"brook_logic.notes.{module}")

    def check(data: bytes) -> None:
        # Most mutations break UTF-8, and all the bytes would then be read as Windows-1252.
        notes = data if len(data) % 8 == 0 else data.decode(errors="ignore")
        try:
            report = check_notes(notes)
        except BrookError as error:
            str(error).encode()
            # Any reading that is offered can be chosen.
            doubts = getattr(error, "doubts", ())
            with suppress(BrookError):
                check_notes(notes, chosen={doubt.key: len(data) % len(doubt.readings) for doubt in doubts})
        else:
            (str(report) + json.dumps(report.as_json())).encode()

    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "corpus")
        for samples in ("cases", "samples"):
            shutil.copytree(TESTS / samples, corpus / samples, ignore=shutil.ignore_patterns("*.json"))
        dictionary = Path(folder, "pieces")
        escaped = ("".join(f"\\x{byte:02x}" for byte in piece.encode()) for piece in PIECES.split("|"))
        dictionary.write_text("".join(f'"{piece}"\n' for piece in escaped))
        options = [f"-dict={dictionary}", "-max_len=600", "-timeout=30"]
        atheris.Setup([sys.argv[0], str(corpus), *options, *sys.argv[1:]], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
