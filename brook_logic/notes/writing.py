"""A round in the plain form."""

from brook_logic.cards import CardSet
from brook_logic.house_rules import HouseRules
from brook_logic.notes.read_back import describe_cards
from brook_logic.notes.records import ME, NotedAnswer, Notes, Round, Seat


def write_notes(notes: Notes) -> str:
    """Text that reads back as the same rounds, but for the lines' numbers."""
    rules = [] if notes.rules.overhearing else ["no overhearing"]
    rules += [] if notes.rules.laps == HouseRules().laps else [f"{notes.rules.laps} laps"]
    opening = f"rules: {', '.join(rules)}\n" if rules else ""
    return opening + "\n".join(map(_write_round, notes.rounds))


def _write_round(round_: Round) -> str:
    lines = [
        f"round {round_.number}{' overtime' if round_.overtime else ''}",
        "seats: " + ", ".join(map(_write_seat, round_.seats)),
    ]
    if round_.won is not None:
        lines.append(f"won: {', '.join(map(str, round_.won)) or 'none'}")
    lines += map(write_answer, round_.answers)
    for guess in round_.guesses:
        opening = "guess" if guess.seat == ME else f"{write_name(guess.seat)} guesses"
        lines.append(
            f"{opening} {guess.card}{'' if guess.right is None else ' right' if guess.right else ' wrong'}"
        )
    return "\n".join(lines) + "\n"


def _write_seat(seat: Seat) -> str:
    name = (
        ME
        if seat.name == ME
        else f'"{seat.name}"'
        if not seat.name.isalpha() or len(seat.name) < 3
        else seat.name
    )
    return name if seat.name == ME and len(seat.cards) == 52 else f"{name} {write_cards(seat.cards)}"


def write_answer(noted: NotedAnswer) -> str:
    question, answer = noted.question, "?" if noted.yes is None else "yes" if noted.yes else "no"
    return f"{write_name(question.asker)} {question.relation} {write_name(question.target)} {answer}"


def write_name(seat: str) -> str:
    return seat if seat.replace(" ", "").isalnum() else f'"{seat}"'


def write_cards(cards: CardSet) -> str:
    return str(cards) if len(cards) == 1 else "?" if len(cards) == 52 else describe_cards(cards)
