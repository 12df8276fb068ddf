"""From pasted notes to a round that can be corrected."""

import html
import io
import json
import re
import sys

import docx
import odfdo
import openpyxl
import pytest

from brook_logic import CardSet, check_notes
from brook_logic.screens.checker.proof import cards_left
from brook_logic.screens.checker.screen import EXAMPLE, CheckerScreen
from brook_logic.widgets.checker import Checker
from tests.checker.tapping import CASES, ask, follow, reloaded, settle, tap, words


def test_the_proof_opens_at_its_first_step():
    screen, counts = CheckerScreen(EXAMPLE), []
    for _ in range(5):
        counts.append(cards_left(screen.proof.cells))
        screen.act("step", "next")
    assert counts == [50, 23, 6, 1, 1]
    assert "Forced: the card must be the 8♠." in Checker(notes=EXAMPLE).html


@pytest.mark.parametrize("name", json.loads((CASES / "expected.json").read_text(encoding="utf-8")))
def test_the_page_gives_the_results_of_the_command(name):
    text, screen = (CASES / name).read_text(encoding="utf-8"), CheckerScreen()
    screen.act("upload", name, data=text.encode("utf-16"))
    if name == "unreadable.txt":
        assert not screen.proof
        return
    report = check_notes(text)
    for result in report.results:
        screen.act("round", str([table.round.number for table in report.tables].index(result.round)))
        screen.act("player", result.player)
        assert screen.proof.result.as_json() == result.as_json()
        tap(screen, f"step={len(screen.proof.answers)}")
        if result.verdict != "impossible":
            assert cards_left(screen.proof.cells) == len(result.candidates)


def test_each_entry_is_tied_to_its_line_and_says_when_it_no_longer_matches():
    screen = CheckerScreen(EXAMPLE)
    assert "line 3: Ana same suit as me? yes" in words(screen)
    tap(screen, "set_answer=no:1")
    assert "line 3, changed here: Ana same suit as me? yes" in words(screen)
    assert screen.proof.result.verdict == "impossible"
    assert screen.typed == EXAMPLE
    tap(screen, "undo")
    assert "changed here" not in words(screen)
    assert screen.proof.result.verdict == "forced"


def test_cards_questions_and_guesses_are_corrected_where_they_stand():
    screen = CheckerScreen(EXAMPLE)
    tap(screen, "open=card:2", "pick=10D")
    assert screen.proof.result.candidates == CardSet("8S 9S")
    tap(screen, "open=won", "pick=9S", "close")
    assert screen.proof.result.verdict == "forced"
    tap(screen, "open=turn:0", "relation=>=", "close", "open=guess:0", "pick=7H")
    screen.act("open", "turn:1")
    screen.act("asker", "0")
    tap(screen, "close", "open=turn:5", "remove_turn", "open=card:1")
    screen.act("partly", "7")
    assert check_notes(screen.written).results[0].candidates == screen.proof.result.candidates
    assert [str(noted.answer) for noted in screen.edited.round.answers] == [
        "me >= Ana yes",
        "me suit Ana yes",
        "Ben > me yes",
        "me color Ben no",
        "Ana < Ben yes",
    ]
    assert screen.edited.seat("Ana").cards == CardSet("7C 7D 7H 7S")


def test_giving_a_seat_the_card_of_another_swaps_them():
    screen = CheckerScreen(EXAMPLE)
    tap(screen, "open=card:1", "pick=9D")
    assert [str(seat.card) for seat in screen.edited.round.seats[1:]] == ["9D", "7S"]


def test_a_round_that_no_table_could_have_is_shown_so_that_it_can_be_mended():
    screen = follow("me, Ana, Ben", "7S", "9D")
    tap(screen, "to_guesses", "pick=7S", "to_verdict", "open=guess:0", "outcome=yes")
    assert "A deck has only one" in words(screen)
    assert not screen.proof
    tap(screen, "open=card:1", "pick=8S")
    assert screen.proof.result.right


def test_new_notes_never_have_an_old_verdict_with_them():
    screen = CheckerScreen(EXAMPLE)
    assert "<textarea" not in screen.html
    tap(screen, "page=notes")
    assert "Forced" not in screen.html
    screen.act("page", "round", fields={"notes": EXAMPLE.replace("guess 8", "guess 9")})
    assert screen.proof.result.verdict == "impossible"
    screen.act("check", fields={"notes": " "})
    assert "The notes are empty" in words(screen)
    assert "The round" not in words(screen)


def test_looking_at_the_notes_keeps_the_corrections():
    screen = CheckerScreen(EXAMPLE.replace("\n", "\r\n"))
    tap(screen, "set_answer=no:1", "page=notes")
    screen.act("check", fields={"notes": EXAMPLE})
    assert screen.proof.result.verdict == "impossible"


def test_what_people_write_stays_text():
    screen = CheckerScreen('seats: me, "<b>x</b>" 7S, Ben 9D\nme > Ben no # </textarea><b>x\nguess 8S')
    assert screen.proof
    assert "<b>x" not in screen.html
    tap(screen, "page=notes")
    assert screen.html.count("</textarea>") == 1


def test_uploads_and_the_example_leave_a_way_back_to_typed_notes():
    screen, typed = CheckerScreen(), "Ana had the 7 of spades and"
    screen.act("upload", "a.txt", {"notes": typed}, (CASES / "lucky.txt").read_bytes())
    assert "What you typed is not lost" in words(screen)
    screen.act("upload", "b.txt", data=(CASES / "forced.txt").read_bytes())
    tap(screen, "page=notes", "example")
    screen = reloaded(screen)
    assert screen.set_aside == [typed]
    tap(screen, "bring_back=0")
    assert f"{typed}</textarea>" in screen.html


def test_a_refused_upload_changes_nothing():
    screen = CheckerScreen()
    screen.act("upload", "photo.png", {"notes": EXAMPLE}, bytes(range(256)))
    assert "photo.png: This is not a text file" in words(screen)
    assert screen.typed == EXAMPLE


def test_checking_notes_sets_a_followed_game_aside():
    screen = follow("me, Ana, Ben", "7S", "9D")
    ask(screen, "> Ana yes")
    written = screen.written
    tap(screen, "page=notes", "example")
    screen = reloaded(screen)
    tap(screen, "bring_back=0")
    assert screen.written == written
    assert screen.asker == "Ana"


def test_the_verdict_and_the_text_for_the_group_use_no_short_forms():
    page = words(CheckerScreen(EXAMPLE))
    assert page.count("Is Ana's card the same suit as mine? Yes") == 2
    assert "Ana suit me" not in page


def test_an_assumption_stands_beside_the_verdict_and_in_the_text_for_the_group():
    screen = CheckerScreen(f"round 1\n{EXAMPLE}round 2\nseats: me, Ana QS, Ben 3D\nme > Ana yes\nguess KD")
    tap(screen, "round=1")
    (assumption,) = screen.proof.result.assumptions
    for part in ('data-key="verdict"', 'class="summary'):
        assert assumption.replace("'", "&#39;") in screen.html.partition(part)[2].partition("</div>")[0]


IN_DOUBT = """\
Priya 7S, Ben 9D
higher than Pryia? yes
who ate the crisps
same suit as Priya? yes
lower than Ben
guess 8S"""


def test_all_doubts_come_at_once_and_each_takes_one_tap():
    screen = CheckerScreen(IN_DOUBT)
    assert [doubt.line for doubt in screen.sheet.notes.doubts] == [2, 5]
    assert "<mark>Pryia</mark>" in screen.html
    assert "line 3: who ate the crisps" in words(screen).partition("Passed over")[2]
    settle(screen, 2, "priya")
    screen = reloaded(screen)
    assert not screen.proof
    settle(screen, 5, "yes")
    assert screen.proof.result.verdict == "forced"
    settle(screen, 5, "no")
    assert screen.proof.result.verdict == "impossible"


def test_the_notes_that_the_empty_box_suggests_get_a_verdict():
    suggested = re.search(r'For example:(.*?)"', html.unescape(CheckerScreen().html), re.DOTALL)[1]
    assert CheckerScreen(suggested).proof.result.verdict == "possible"


def test_a_document_is_opened_as_text_or_else_the_page_says_what_it_lacks(monkeypatch):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for line in EXAMPLE.splitlines():
        book.active.append([line])
    book.save(file)
    screen = CheckerScreen()
    screen.act("upload", "notes.xlsx", data=file.getvalue())
    assert screen.proof.result.verdict == "forced"
    assert "guess 8♠" in screen.typed
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    screen = CheckerScreen()
    screen.act("upload", "notes.xlsx", data=file.getvalue())
    assert "openpyxl, which reads it, is not installed here" in words(screen)


def test_the_verdict_says_how_many_answers_a_whole_round_has():
    whole = "each of the 3 players asks 2 questions"
    assert whole in words(CheckerScreen("seats: me, Ana 7S, Ben 9D\nme > Ana yes\nguess 8S"))
    assert whole not in words(CheckerScreen(EXAMPLE))


ROWS = [
    ["Player", "Card", "Question", "Answer", "Guess"],
    ["me", "", "higher than Zoë", "yes", "8♠"],
    ["Zoë", "7♠", "same suit as me", "yes", ""],
    ["Ben", "9♦", "higher than me", "yes", ""],
]


def as_ods():
    document, file = odfdo.Document("spreadsheet"), io.BytesIO()
    table = odfdo.Table("Notes")
    table.set_values(ROWS)
    document.body.clear()
    document.body.append(table)
    document.save(file)
    return file.getvalue()


def as_docx():
    document, file = docx.Document(), io.BytesIO()
    for row, texts in zip(document.add_table(len(ROWS), len(ROWS[0])).rows, ROWS, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    document.save(file)
    return file.getvalue()


def as_rtf():
    text = EXAMPLE.replace("Ana", "Zoë").replace("\n", "\\par ")
    return ("{\\rtf1\\ansi " + "".join(c if c.isascii() else f"\\u{ord(c)}?" for c in text) + "}").encode()


def as_csv():
    return "\r\n".join(map(",".join, ROWS)).encode("utf-8-sig")


@pytest.mark.parametrize("make", [as_ods, as_docx, as_rtf, as_csv])
def test_each_kind_of_file_gives_a_round_tied_to_its_lines_and_a_way_back(make):
    screen = CheckerScreen()
    screen.act("upload", f"notes.{make.__name__[3:]}", {"notes": "Zoë had the"}, make())
    screen = reloaded(screen)
    assert screen.proof.result.verdict == "forced"
    assert re.search(r"Zoë same suit as me \? line 3: Zoë.*same suit as me", words(screen))
    tap(screen, "bring_back=0")
    assert screen.typed == "Zoë had the"


@pytest.mark.parametrize("make", [as_ods, as_docx])
def test_a_damaged_document_is_named_and_changes_nothing(make):
    screen = CheckerScreen()
    screen.act("upload", "notes", {"notes": EXAMPLE}, make()[:900])
    assert "notes: This workbook or document is cut short" in words(screen)
    assert screen.typed == EXAMPLE


def test_each_entry_of_a_long_line_quotes_its_own_words():
    screen = CheckerScreen(
        "We played after dinner, and it went on for as long as ever. Ana had the seven of spades and Ben the "
        "nine of diamonds. I asked if I was higher than Ana, and it was a yes. Ana asked if she was the same "
        "suit as me, and it was a yes. Ben asked if he was higher than me, and it was a yes. I guessed AS."
    )
    tap(screen, "set_answer=no:2")
    quotes = [quote.removeprefix("… ") for quote in re.findall("<q>(.*?)</q>", screen.html)][-4:]
    openings = ["I asked if I was higher", "Ana asked if she", "Ben asked if he", "I guessed AS"]
    assert [quote[: len(opening)] for quote, opening in zip(quotes, openings, strict=True)] == openings
    assert max(map(len, quotes)) < 120
