"""Whether a row of cells is a table's header."""

from itertools import pairwise

from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.tables.columns import ASIDE, ASKER, OTHER, tags_in, titled

_PROSE = "TERM .* ANSWER | . STOP . | (WORD|SELF) ASK .* TERM | WORD ASK (SELF|WORD) | SELF ASK WORD"


def is_header(cells: list[str], below: list[str]) -> bool:
    if (roles := _roles(cells)) is not None:
        filled, kinds = sum(map(bool, cells)), set(roles) - {OTHER}
        asks_below = [Tag.TERM in tags_in(cell) for cell in below]
        if 2 * len(roles) > filled and len(kinds) > 1:
            return True
        has_laps = len(below) == len(cells) and Tag.TERM not in kinds and all(asks_below[1:3])
        if has_laps and titled(next(filter(None, cells))).role == ASKER:
            return True  # "Who, First go, Second go".
        if roles.count(Tag.TERM) >= max(filled - 1, 2) and not any(asks_below):
            return len(below) == len(cells)  # "Player, Higher?, Same suit?".
    return _are_titles(cells) and _heads_players(cells, below)


def begins_another(cells: list[str], follows_gap: bool) -> bool:
    """Whether a row inside a table is the next one's header. With no blank line above, that takes more."""
    roles = _roles(cells) or []
    kinds, unknown = set(roles) - {OTHER}, sum(map(bool, cells)) - len(roles)
    if follows_gap:
        return unknown < 2 and len(kinds) >= (3 if Tag.TERM in kinds else 2)
    return not unknown and len(kinds) >= 3 and Tag.TERM not in tags_in(" ".join(cells))


def _are_titles(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(filled) > 1 and not any(len(cell) > 50 or has(tags_in(cell), _PROSE) for cell in filled)


def _roles(cells: list[str]) -> list[Tag] | None:
    """The roles that the cells would give as titles. None if they hold a card or an answered question."""
    filled = [cell for cell in cells if cell]
    if not _are_titles(cells) or Tag.CARD in tags_in("\t".join(filled)):
        return None
    for cell, after in pairwise(filled):
        if has(tags_in(cell), "(WORD|SELF) .* TERM | TERM .* (WORD|SELF)") and tags_in(after) == Tag.ANSWER:
            return None
    plain = [cell for cell in filled if ":" not in ASIDE.sub("", cell).rstrip(":")]
    roles = [role for cell in plain if (role := titled(cell).role)]
    has_answer = any(tags_in(cell) == Tag.ANSWER and cell.lower() != "no" for cell in filled[1:])
    is_answered = tags_in(filled[-1]) == Tag.ANSWER or set(roles) - {OTHER} == {Tag.TERM, Tag.ANSWER}
    return None if (has_answer and len(roles) < len(filled)) or (Tag.TERM in roles and is_answered) else roles


def _heads_players(cells: list[str], below: list[str]) -> bool:
    """Whether there is a column for each player, with or without a first one for labels."""
    first, *others = map(titled, cells)
    are_players = all(column.owner or column.role == OTHER or not column.title for column in others)
    owners = [column.owner for column in (first, *others) if column.owner]
    if not (are_players and len(owners) > 1 and 2 < len(below) <= len(cells) + 1):
        return False
    if not first.owner:
        return bool(first.role or not first.title) and ":" not in first.title
    # Names, and under them all the cards but my own.
    tags = [tags_in(cell) for cell in below if cell]
    is_bare = all(len(one) < 6 and Tag.TERM not in one for one in tags)
    return (
        is_bare and Tag.CARD not in "".join(map(tags_in, cells)) and tags.count(Tag.CARD) >= len(tags) - 1 > 0
    )
