"""From a file's bytes to its lines, within the limits."""

import codecs
import os
import re
from typing import BinaryIO

from brook_logic.notes.documents import text_of_document
from brook_logic.notes.problems import MOST_BYTES, TOO_BIG, NotesError, Problem, is_control, quoted, refusal

LONGEST_LINE = 10_000

_NOT_TEXT = "This is not a text file. Save the notes as plain text or as CSV, or paste them."
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file. Save it as .xlsx or .docx",
    b"%PDF-": "a PDF. Save the notes as plain text",
}
_SAMPLE = 4096
_TERMINAL_COLOR = re.compile(r"\x1b\[[\d;]*m")


def read_file(path: str | os.PathLike[str]) -> str:
    """The text of a file, whatever its encoding."""
    from pathlib import Path

    file, name = Path(path), quoted(os.fspath(path)[-70:])
    try:
        if file.is_dir():
            raise refusal(f"{name} is a folder. Name one file of notes in it.")
        with file.open("rb") as stream:
            return read_stream(stream)
    except FileNotFoundError:
        raise refusal(f"There is no file {name}. Check its name and its folder.") from None
    except OSError as error:
        raise refusal(f"{name} cannot be read: {error.strerror}.") from None


def read_stream(stream: BinaryIO) -> str:
    return decode(stream.read(MOST_BYTES + 1))


def decode(data: bytes) -> str:
    """The text in these bytes: UTF-8, UTF-16, UTF-32 or Windows-1252, or a spreadsheet or document."""
    if len(data) > MOST_BYTES:
        raise refusal(TOO_BIG)
    for start, kind in _UNREADABLE.items():
        if data.startswith(start):
            raise refusal(f"This is {kind}, or paste the notes.")
    if data.startswith((b"PK\x03\x04", b"{\\rtf")):
        return text_of_document(data)
    encoding = _marked_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise refusal("The file is cut short or damaged. Save the notes again, or paste them.") from None
        text = data.decode("cp1252", errors="replace")
    sample = text[:_SAMPLE]
    if sum(is_control(letter) and not letter.isspace() for letter in sample) > len(sample) / 20:
        raise refusal(_NOT_TEXT)
    return text


def _marked_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in every other byte being zero.
    even, odd = data[:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    if max(even, odd) > 4 * min(even, odd) + min(len(data), _SAMPLE) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def split_lines(text: str) -> list[str]:
    """The lines as an editor numbers them, without the color codes of text copied from a terminal."""
    if len(text) > MOST_BYTES:
        raise refusal(TOO_BIG)
    text = _TERMINAL_COLOR.sub("", text.removeprefix("\ufeff").removesuffix("\x1a"))
    if not text.strip():
        raise refusal('The notes are empty. Begin with the cards in sight, as in "Ana 7S, Ben 9D".')
    for line_end in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    lines = text.split("\n")
    too_long = f"this line is over the limit of {LONGEST_LINE:,} characters. Put each entry on its own line."
    problems = [Problem(number, too_long) for number, line in enumerate(lines, 1) if len(line) > LONGEST_LINE]
    if problems:
        raise NotesError(problems[:20])
    return lines
