"""The names in a list of seats, where any word may be one."""

import re

from brook_logic.notes.problems import printable
from brook_logic.notes.reading.lexicon import Tag, has, shape
from brook_logic.notes.reading.pieces import tag_words
from brook_logic.notes.reading.tokens import Tagged

_OPENS_LIST = "(WORD COLON)? (MARK|ROUND|COMMON|SELF|WE|PART){0,4} SEATS"
_OPENS_LIST += "(SEATS|COMMON|OPEN .{0,6}? CLOSE|BE)* MARK?"
_SEPARATOR = re.compile(r'(?:[,;|\t→]|(?<!<)/|->|\sand\s|\s&\s)(?=(?:[^"]*"[^"]*")*[^"]*$)')
_ENDS_ENTRY = "(PAUSE|COLON|OPEN|HOLD|BE|MAYBE|NOT)* (CARD (OR CARD)* QUERY? | (PART|QUERY)+ | ANSWER)"
_ENDS_LIST = "TERM|ASK|SEE|ROUND|BE|(GUESS|WON) COMMON? (MARK|CARD)|COLON END"


def listed_in(tagged: Tagged, is_in_list: bool) -> tuple[list[str], bool]:
    """The names, if the line opens a list or goes on with one, and whether that runs on below."""
    text, tags, opening = tagged.text, tagged.tags, tagged.at(0, _OPENS_LIST)
    is_entry, names = is_in_list and not has(tags, _ENDS_LIST), []
    if is_entry or (opening and has(tags, "COLON|PAUSE|CARD")):
        rest = text[tagged.tokens[opening.end() - 1].end :] if opening else text
        sentence = re.split(r"(?<=\w[\w)])\. ", rest)[0][:1000]
        names = [name for entry in _SEPARATOR.split(sentence) for name in names_in_entry(entry)]
    if opening:
        return names, not names or text.endswith(",")
    return names, is_entry and bool(names or Tag.SELF in tags)


def names_in_entry(entry: str) -> list[str]:
    return [printable(name) for name in _names(entry) if name.strip("?")]


def _names(entry: str) -> list[str]:
    """All that stands before the card is the name, however odd."""
    entry = re.sub(r"(?i)\((?!\s*\w{1,3}\s*\))[^()]*\)|\((me|you)\)", " ", entry).strip().strip(".*")
    if known := re.match(r'"([^"]+)"(?!\S*")|((?i:player) \w+)', entry):
        return [known[1] or known[2]]
    tagged = tag_words(entry)
    is_no_name = tagged.at(0, "SELF|YOU|(NUMBER|PART|CARD) WORD|(NUMBER|CARD) END | COMMON BY")
    if is_no_name or not (tagged.tags or entry.isalpha()) or re.match(r"(the|some|our) |\d+$", entry):
        return []
    card = shape(_ENDS_ENTRY + "(MARK|STOP)* END").search(tagged.tags, 1 + entry.startswith("["))
    name = entry[: tagged.tokens[card.start()].start] if card else entry
    name = re.sub(r"(?i)\s+(the|an?|some|with)\s*$", "", name).strip().strip(" :=-–—(*")
    words, tags = name.split(), tag_words(name).tags
    if len(words) == 1:
        return [] if not card and Tag.WORD not in tags and name.islower() and name.isalpha() else [name]
    is_titled = name.istitle() or all(word.istitle() or word.isdecimal() for word in words) or "’" in name
    has_card = card and (Tag.CARD in card[0] or name[-1:].isalpha())
    is_words = set(tags) == {Tag.WORD} and name in (name.lower(), name.upper(), name.title())
    if 1 < len(words) < 4 and ((is_titled and has_card) or is_words):
        return [name]
    return [
        word.value for word in tagged.only(Tag.WORD) if not word.value.islower() or (card and word.start == 0)
    ]
