"""One pass over one piece: how far it has got, and what it has found."""

import re

from brook_logic.notes.problems import refusal
from brook_logic.notes.reading.facts import (
    MOST_FACTS,
    MOST_IN_A_ROUND,
    TOO_MANY_FACTS,
    UNSAID,
    Asked,
    Fact,
    Heading,
    Heard,
    Mention,
)
from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.pieces import Piece
from brook_logic.notes.reading.scanning.context import Context, Voice
from brook_logic.notes.reading.tokens import Tagged, Token
from brook_logic.notes.records import ME

_PROMPTS = {Tag.GUESS: "GUESS (?!WORD) .{0,4} END | YOU SAY .{0,3} END", Tag.WON: "WON .{0,9} END"}
_LONGEST_LEAD = 60


class Scan:
    def __init__(self, context: Context, piece: Piece, tagged: Tagged) -> None:
        self.context, self.piece, self.tagged = context, piece, tagged
        self.tokens, self.tags, self.at = tagged.tokens, tagged.tags, tagged.at
        self.topic, self.row_subject = piece.topic or context.topic, context.named(piece.subject)
        self.start = 0  # The first token that no fact has taken.
        self.voice = self._opening_voice()
        self.asked: Asked | None = None
        self.asked_from = 0
        self.remarks: list[str] = []  # Words about cards or relations that state no fact.
        self.mention: Mention | None = None
        self.listing: dict[int, Tag | None] = {}  # In this sentence, the last role at each depth of brackets.
        self.opening_answer: Heard | None = None  # As in "yes: higher than Ana".
        self.is_fixing = bool(re.fullmatch(r"\*[^*]+|[^*]+\w\*", piece.text))
        self.is_used = self.names_come_first = self.cards_come_first = False
        self.has_left_me_out = False  # A question of mine in this piece had no subject.
        for name in (self.voice.target, self.voice.label or self.voice.subject):
            context.recent = [name] if name and name != ME else context.recent

    def _opening_voice(self) -> Voice:
        """The voice of the layout, with any label such as "Ana:" taken off the piece."""
        context, piece, subject = self.context, self.piece, self.row_subject
        target, label = context.named(piece.target), None
        self.voice = Voice(sender=piece.sender)
        found = self.at(0, "(NUMBER|MARK)* <NAME|SELF> (COLON | PAUSE (?=TO))")
        if found and not (self.tokens[found.end() - 1].word == "=" and self.at(found.end(), "PERSON TERM")):
            label, self.start = self.name(self.tagged.token(found)), found.end()
        if label and piece.topic == Tag.ASK and subject not in (None, label) and not target:
            target, label = label, None  # In Ana's row, "Ben: higher?" is put to him.
        writer = piece.sender or label
        others = [name for name in context.senders if name != writer] if len(context.senders) == 2 else []
        listener = others[0] if len(others) == 1 else context.listeners.get(writer)
        heading = context.heading
        return Voice(subject or heading.subject, target or heading.target, piece.sender, label, listener)

    def rest(self, end: int) -> str:
        """The start of the text after these tokens."""
        start = self.tokens[end - 1].end
        return self.piece.text[start : start + 40]

    def lead(self, at: int) -> str:
        """The tags before this token that no fact has taken."""
        self.start = max(self.start, at - _LONGEST_LEAD)
        return self.tags[self.start : at]

    def add(self, fact: Fact) -> None:
        self.context.facts.append(fact)
        is_boundary = isinstance(fact, Heading) or (isinstance(fact, Mention) and fact.role == Tag.GUESS)
        self.context.run = 0 if is_boundary else self.context.run + 1
        if self.context.run > MOST_IN_A_ROUND or len(self.context.facts) > MOST_FACTS:
            raise refusal(TOO_MANY_FACTS, self.piece.line)
        self.is_used = True
        if isinstance(fact, Asked):
            self.asked = self.context.last_asked = fact
            self.asked_from, self.context.is_interrupted = self.start, False
            self.topic, self.context.topic, self.listing = None, None, {}
            sides = (side for pair in fact.pairs for side in pair if isinstance(side, str))
            self.context.recent = [side for side in sides if side not in (ME, UNSAID)] or self.context.recent
        elif isinstance(fact, Mention) and fact.owner and fact.owner != ME:
            follows_a_card = isinstance(self.context.last, Mention) and Tag.TERM not in self.tags
            others = self.context.recent[-9:] if self.mention or follows_a_card else []
            self.context.recent = [*others, fact.owner]
        if isinstance(fact, Asked | Mention):
            self.context.last, self.context.prompt, self.is_fixing = fact, None, False

    def end_sentence(self, at: int) -> None:
        """A sentence that stated no fact may still name the "she" of the next, or say what its cards are."""
        self.recall(at)
        lead = self.lead(at)
        self.is_fixing &= not has(lead, "WORD|COMMON") or at == len(self.tags)
        if not has(lead, "^(MARK|STOP|AND)* END"):
            prompts = (role for role, words in _PROMPTS.items() if has(lead, words))
            self.context.prompt = None if has(lead, "NONE|NOT|ANSWER WON") else next(prompts, None)

    def recall(self, at: int) -> None:
        if names := [token.value for token in self.tagged.only(Tag.NAME, self.start, at)]:
            self.context.recent = list(dict.fromkeys(names))

    def depth(self, at: int) -> int:
        return self.tags.count(Tag.OPEN, 0, at) - self.tags.count(Tag.CLOSE, 0, at)

    def sentence(self, at: int) -> str:
        """The words around this token, as far as the sentence goes, or a few lines' worth."""
        first = max(self.tags.rfind(Tag.STOP, 0, at), self.tags.rfind(Tag.ANSWER, 0, at), at - 25)
        end = min((self.tags + Tag.STOP).index(Tag.STOP, at), at + 25)
        start = self.tokens[first].end if first >= 0 else 0
        return self.piece.text[start : self.tokens[end].start if self.tokens[end:] else None]

    def retag(self, at: int, tag: Tag) -> None:
        self.tags = self.tags[:at] + tag + self.tags[at + 1 :]
        self.tagged = self.tagged._replace(tags=self.tags)

    def number(self, at: int | None = None) -> int | None:
        """The number that a list gives to the words that begin here, as "2." and "Q2" do."""
        end = self.start + 3 if at is None else at
        for token in reversed(self.tagged.only(Tag.NUMBER + Tag.PART, self.start, end)):
            if digits := re.search(r"\d{1,3}", token.word):
                return int(digits[0])
        return self.piece.number if self.start < 3 else None

    def pass_over(self, text: str) -> None:
        self.remarks.append(text)
        self.is_used = True

    def name(self, token: Token) -> str:
        """Who a name or a pronoun is, outside a question."""
        if token.tag == Tag.THEY:
            return next(iter(self.context.recent_but(ME)), self.voice.speaker)
        if token.tag == Tag.YOU:
            return self.voice.listener or ME
        return self.voice.narrator() if token.tag == Tag.SELF else str(token.value)

    def quote(self, first: int, end: int) -> str:
        while first < end - 1 and self.tags[first] in (Tag.PAUSE, Tag.STOP, Tag.CLOSE, Tag.AND):
            first += 1
        follows_label = self.voice.label and self.tags[:first].endswith(Tag.COLON) and first == 2
        return self.tagged.quote(0 if follows_label else first, min(end, len(self.tags)))
