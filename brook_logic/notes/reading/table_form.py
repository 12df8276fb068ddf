"""The table form: a row for each question, under a header that names the columns."""

from collections import Counter

from brook_logic.notes.problems import LineError, Remarks, quoted
from brook_logic.notes.reading.advice import RELATIONS, advice
from brook_logic.notes.reading.answers import MARKS, NO, YES, read_answer
from brook_logic.notes.reading.card_notes import guessed_card, noted_cards, won_cards
from brook_logic.notes.reading.draft import Draft, check_table_size
from brook_logic.notes.reading.header import Header
from brook_logic.notes.reading.headings import RuleBook, number_in, read_heading
from brook_logic.notes.reading.names import PRONOUNS, Names
from brook_logic.notes.reading.phrases import read_relation
from brook_logic.notes.reading.rows import Row, read_rows
from brook_logic.notes.reading.seat_list import seat_name
from brook_logic.notes.reading.sentences import Sentence, about_negation
from brook_logic.notes.reading.voices import Voice
from brook_logic.notes.reading.words import Words, trimmed, vocabulary, words
from brook_logic.notes.records import Guess, NotedAnswer, Notes
from brook_logic.questions import Question

_OPENING = vocabulary("is am do does my mine i card")


def read_table(lines: list[str], header: Header) -> Notes:
    remarks, rules = Remarks(), RuleBook()
    rounds = []
    for draft, rows in _rounds(read_rows(lines, header, remarks, rules), remarks):
        # A sheet may have its rounds numbered in advance.
        if not any(cell for row in rows for column, cell in row.cells.items() if column != "round"):
            continue
        names = _seat_players(draft, rows, remarks)
        for row in rows:
            _read_row(draft, row, names, remarks)
        _warn_of_guesses_listed_as_won(draft, remarks)
        rounds.append(draft.finish(remarks))
    if not rounds and not remarks.problems:
        remarks.refuse(header.line, "the table has a header but no rows. Add a row for each question.")
    remarks.raise_any()
    warnings = sorted(remarks.warnings, key=lambda warning: warning.line)
    return Notes(tuple(rounds), rules.rules, tuple(map(str, warnings)))


def _warn_of_guesses_listed_as_won(draft: Draft, remarks: Remarks) -> None:
    for guess in draft.guesses.values():
        if draft.won and guess.card in draft.won and not draft.seats[guess.seat].card:
            remarks.warn(
                guess.line,
                f'the {guess.card.symbol} is guessed, but the "won" column puts it out of the deck before '
                'this round. If this very guess won it, clear that cell and end the guess with "right".',
            )


def _rounds(rows: list[Row], remarks: Remarks) -> list[tuple[Draft, list[Row]]]:
    """The rows of each round, in the order of the rounds' numbers."""
    numbered = [row.cells["round"] for row in rows if row.cells["round"]]
    # Merged cells number only a round's first row. Elsewhere, a gap between two rounds could be in either.
    is_merged = len(set(numbered)) == len(numbered)
    rounds: dict[int, tuple[Draft, list[Row]]] = {}
    number, blank = None if numbered else 1, 0
    for row in rows:
        try:
            before, (number, overtime) = number, _round_number(row.cells["round"], number)
        except LineError as error:
            remarks.refuse(row.line, error)
            continue
        if blank and number != before and not is_merged:
            remarks.refuse(blank, f"this row has no round, and could be in {before} or {number}. Fill it in.")
        blank = 0 if row.cells["round"] else row.line
        draft, its_rows = rounds.setdefault(number, (Draft(number, row.line), []))
        draft.overtime |= overtime
        its_rows.append(row)
    return [rounds[number] for number in sorted(rounds)]


def _round_number(cell: str, above: int | None) -> tuple[int, bool]:
    if not cell:
        if above is None:
            raise LineError("this row has no round. Fill in its number.")
        return above, False
    said = words(_whole_number(cell))
    number, overtime = read_heading(said) or read_heading(("round", *said)) or (None, False)
    if number is None:
        raise LineError(f'{quoted(cell)} is not a round. Write its number, as in 2 or "15 overtime".')
    return number, overtime


def _whole_number(cell: str) -> str:
    """A spreadsheet's `1.0` or `1.00E+00` as `1`. Anything else as it is."""
    try:
        value = float(cell.replace(",", "."))
    except ValueError:
        return cell
    return str(int(value)) if value.is_integer() and number_in(str(int(value))) is not None else cell


def _seat_players(draft: Draft, rows: list[Row], remarks: Remarks) -> Names:
    """Seat everybody who has a row, in the order in which they first ask."""
    spelled: dict[tuple[str, ...], tuple[str, list[Row]]] = {}
    for row in sorted(rows, key=lambda row: not row.cells["question"]):
        try:
            if row.cells["player"]:
                name = seat_name(row.cells["player"].rstrip(".") or ".")
                spelled.setdefault(words(name), (name, []))[1].append(row)
        except LineError as error:
            remarks.refuse(row.line, error)
    players = dict(spelled.values())
    try:
        check_table_size(len(players))
    except LineError as error:
        remarks.refuse(draft.line, error)
        remarks.raise_any()
    for name, its_rows in list(players.items()):
        if full_name := _short_for(name, players):
            remarks.warn(its_rows[0].line, f"{quoted(name)} was read as {full_name}.")
            players[full_name] += players.pop(name)
    for name, its_rows in players.items():
        draft.add_seat(name, its_rows[0].line)
    if len(players) < 2 and not any(row.cells["question"] for row in rows):
        remarks.refuse(
            draft.line, f"round {draft.number} has fewer than two players. Give each player a row."
        )
    return Names(players)


def _short_for(name: str, players: dict[str, list[Row]]) -> str | None:
    """The player whom this is a looser spelling of, unless the rows show that they are two people."""
    if any(row.cells["card"] for row in players[name]):
        return None
    fitting = Names(other for other in players if other != name).fitting(words(name))
    if len(fitting) != 1:
        return None
    rows = players[name] + players[fitting[0]]
    filled = Counter(column for row in rows for column in ("question", "guess") if row.cells[column])
    asks_the_other = any(words(row.cells["target"]) in (words(name), words(fitting[0])) for row in rows)
    return None if asks_the_other or filled["question"] > 2 or filled["guess"] > 1 else fitting[0]


def _read_row(draft: Draft, row: Row, names: Names, remarks: Remarks) -> None:
    for column in ("won", "card", "question", "guess"):
        try:
            _read_cell(draft, row, column, names, remarks)
        except LineError as error:
            remarks.refuse(row.line, error)


def _read_cell(draft: Draft, row: Row, column: str, names: Names, remarks: Remarks) -> None:
    cell = row.cells[column]
    if not (cell or (column == "question" and (row.cells["target"] or row.cells["answer"]))):
        return
    if column == "won":
        if " ".join(words(cell)) in YES | NO:
            raise LineError(
                f"{quoted(cell)} is not a card. "
                'The "won" column lists the cards that were out before the round. '
                'To say how a guess went, end it with "right" or "wrong".'
            )
        draft.add_won(won_cards(words(cell), names.seats), row.line)
        return
    if not row.cells["player"]:
        raise LineError("this row has no player. Fill in the name.")
    player = names.one(row.cells["player"])
    if column == "card":
        draft.record_card(player, noted_cards(cell), row.line)
    elif column == "guess":
        card, right = guessed_card(words(cell), cell)
        draft.add_guess(Guess(player, card, row.line, right))
    else:
        draft.add_answer(_answer(row, player, names), remarks)


def _answer(row: Row, player: str, names: Names) -> NotedAnswer:
    question, target = row.cells["question"], row.cells["target"]
    answer = _whole_number(row.cells["answer"])
    if not question:
        raise LineError(f"this row has no question. Fill it in, or clear its target and answer. {RELATIONS}")
    if answer.startswith("-1"):
        raise LineError('"-1" could be a yes or a no. Write yes or no.')
    # A spreadsheet needs an apostrophe to keep ">=" from being a formula.
    said = trimmed(words(question), (MARKS | {"?"}) - {"=", "=>", "(", ")"})
    phrase = read_relation(_without_the_players(said))
    yes = read_answer(words(answer), answer, bool(phrase and phrase.is_likeness))
    if phrase is None:
        return _answered_sentence(row, player, names, "?" if yes is None else "yes" if yes else "no")
    if not target:
        raise LineError("this row has no target. Fill in whose card the question was about.")
    other = names.one(target)
    if other == player:
        raise LineError(
            f"this row compares the card of {player} with itself. Name another seat as its target."
        )
    asked = Question(player, phrase.relation, other)
    if phrase.negated and (yes is False or (yes and said[0] in _OPENING)):
        raise LineError(about_negation(question, asked))
    return NotedAnswer(asked, yes if yes is None else yes != (phrase.opposite != phrase.negated), row.line)


def _without_the_players(said: Words) -> Words:
    """The middle of "Is my card higher than theirs?"."""
    while said and said[0] in _OPENING:
        said = said[1:]
    return said[:-1] if said and said[-1] in ("theirs", "yours", "his", "hers") else said


def _answered_sentence(row: Row, player: str, names: Names, answer: str) -> NotedAnswer:
    """A question cell that holds a whole sentence, target and all."""
    question, target = row.cells["question"], row.cells["target"]
    said = words(question)
    has_name = any(any(names.at(said, at)) for at in range(1, min(len(said), 20)))
    if not has_name and PRONOUNS.isdisjoint(said):
        # With no name in it, it was meant for a relation, and the advice should be about that.
        question = f"{player} {question} {target}"
    sentence = Sentence(question, (*words(question), ":", answer), names)
    reading = sentence.read(Voice(player, 0, names.one(target) if target else None))
    if reading is None:
        raise LineError(advice(sentence))
    if target and names.one(target) != reading.question.target:
        about = reading.question.target
        raise LineError(f"the question is about {about}, but its target is {names.one(target)}. Correct one.")
    return NotedAnswer(reading.question, reading.yes, row.line)
