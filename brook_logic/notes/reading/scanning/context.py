"""What a scan remembers: across pieces, the headings and the last fact; within one, how far it has got."""

import re
from typing import NamedTuple

from brook_logic.cards import CardSet
from brook_logic.notes.problems import refusal
from brook_logic.notes.reading.facts import UNSAID, Asked, Fact, Heading, Heard, Mention, NothingWon
from brook_logic.notes.reading.ledger import Ledger
from brook_logic.notes.reading.lexicon import PERSON, Tag, has
from brook_logic.notes.reading.pieces import Piece
from brook_logic.notes.reading.survey import Survey
from brook_logic.notes.reading.tagging import Tagger
from brook_logic.notes.reading.tokens import Tagged, Token
from brook_logic.notes.records import ME

_NO_HEADING = "TERM|CARD|ANSWER|OUTCOME|ROUND|NONE|NOT|QUERY|STOP|FIX|RETRACT|SEATS .* NAME"
_NO_HEADING += "| NAME (MARK|HOLD|BE)* PART | (GUESS|WON) MARK* (PART|NUMBER) | PART BE WON"
_ANSWER_HEADING = "^[^ANSWER TERM CARD]* ANSWER [^ANSWER TERM CARD]* COLON END"  # Yes:
_ANSWER_HEADING += (
    "| ^(ASK|IT|COMMON|HOLD|SAY|BE)* (?=. .|(?<=.).) ANSWER (TO|COMMON|SAY|ASK)* END"  # Got a yes
)
_PUT_TO_ME = "^[^NAME SELF]* ASK [^ASK NAME BY]* SELF [^ASK NAME]* END | SELF (BE|HOLD) ASK MARK* END"
EARLIER = re.compile(
    r"(?i)\b(already|earlier|before|previous|prior|forgot|so far|to start|in round|last (round|hand|game|time)"
    r"|on (the )?table|lying|lay|the (deck|pack))"
)
_TOPICS = {Tag.WON: Tag.WON, Tag.GUESS: Tag.GUESS, Tag.ASK: Tag.ASK, Tag.SAY: Tag.ASK, Tag.SEATS: Tag.SEATS}
_TOPICS |= {Tag.SEE: Tag.HOLD, Tag.HOLD: Tag.HOLD, Tag.SO: Tag.SO}
_PROMPTS = {Tag.GUESS: "GUESS .{0,4} END | YOU SAY .{0,3} END", Tag.WON: "WON .{0,9} END"}
_LONGEST_LEAD = 60
_MOST_IN_A_ROUND, _MOST_FACTS = 2_000, 500_000
_TOO_MANY = "this is over the limit of 2,000 cards and questions in a round, or 500,000 in all."


class Voice(NamedTuple):
    """Who is speaking, and to whom, as far as the layout tells."""

    subject: str | None = None  # The name in the heading above, or in the table's row.
    target: str | None = None
    sender: str | None = None
    label: str | None = None  # The name before a colon, at the start of the piece.
    listener: str | None = None  # Who "you" is.
    is_asking: bool = False  # The heading says that its subject asks, as "My questions" does.

    @property
    def speaker(self) -> str:
        return self.label or self.subject or self.sender or ME

    def narrator(self, asker: str | None = None) -> str:
        """Who "me" is, where it cannot be the asker."""
        return next((name for name in (self.label, self.sender) if name and name != asker), ME)


class Context:
    def __init__(self, survey: Survey, ledger: Ledger) -> None:
        self.tag, self.senders = Tagger(survey.names, survey.legend).tag, survey.senders
        self.ledger, self.greeted = ledger, survey.greeted
        # For each writer, who "you" is: the player whom a letter greets, or whose card was called yours.
        self.listeners: dict[str | None, str] = {
            None: name for name in survey.names if name == survey.greeted
        }
        self.writers: list[str] = []  # The last two in a chat.
        self.prompt: Tag | None = None  # What the piece before spoke of, if it named no card: "Any won?"
        self.facts: list[Fact] = []
        self.run = 0  # How many facts have come since a round began or a guess was made.
        self.heading = Voice()
        self.topic: Tag | None = None
        self.heading_answer: bool | None = None  # Under "Yes:", the answer to each question.
        self.last: Asked | Mention | None = None
        self.last_asked: Asked | None = None
        self.shared: CardSet | None = None  # A suit or rank that a line gave to the cards below.
        self.recent: list[str] = []  # Who "she" may be: those in the last question, or named since.
        self.is_interrupted = False  # Something else was asked since the last question.
        self._is_under_heading = self._follows_holding = False

    @property
    def awaited(self) -> Asked | None:
        """The question that the last fact was, if it has no answer yet."""
        return self.last if isinstance(self.last, Asked) and not self.last.heard else None

    def recent_but(self, name: str) -> list[str]:
        return [one for one in dict.fromkeys(reversed(self.recent)) if one not in (name, ME, UNSAID)]

    def named(self, cell: str | None) -> str | None:
        """The player whom a table's cell names."""
        persons = self.tag(cell).only(Tag.NAME + Tag.SELF + Tag.YOU + Tag.WORD) if cell else []
        return next((ME if one.tag in (Tag.SELF, Tag.YOU) else one.value for one in persons), cell or None)

    def come_to(self, piece: Piece) -> None:
        """A blank line ends a heading's topic and target. A new message or a table ends all of it."""
        self.topic = None if piece.topic or (piece.after_gap and self._is_under_heading) else self.topic
        if piece.after_gap and self._is_under_heading:
            self.heading = self.heading._replace(target=None)
        self.heading = Voice() if piece.topic or (piece.after_gap and piece.sender) else self.heading
        if piece.sender and self.writers[-1:] != [piece.sender]:
            self.writers = [*self.writers[-1:], piece.sender]

    def take_heading(self, piece: Piece, tagged: Tagged) -> bool:
        """Take a line such as "Already won:", "Ana's turn" or "Ana to Ben" as the context of those below."""
        if (
            aside := tagged.at(0, "[^OPEN]+ <OPEN [^CARD TERM ANSWER PART NAME]* CLOSE> COLON? END")
        ) and Tag.ASK in aside[0]:
            tagged = self.tag(piece.text[: tagged.token(aside).start] + ":")
        tags, persons = tagged.tags, tagged.only(PERSON + Tag.WE)
        is_bare = tags == Tag.ANSWER and (self.heading_answer is not None or not self.last_asked)
        if (is_bare or has(tags, _ANSWER_HEADING)) and not (self.awaited or piece.sender):
            self.heading_answer = tagged.only(Tag.ANSWER)[0].value
            return True
        if tags == Tag.NAME and re.fullmatch(r"\*\w+", piece.text):
            return False  # A correction.
        is_marked = tags.endswith(Tag.COLON) or piece.text.startswith(("#", "*")) or piece.text.isupper()
        is_seat = self.topic == Tag.SEATS and has(tags, "^(PERSON|PAUSE|AND|TO)+ END") and not is_marked
        is_remark = (
            len(tags) > (8 if Tag.ASK in tags else 4)
            or has(tags, "WORD|^NAME WON")
            or (piece.sender and piece.after_gap)
        )
        if (
            has(tags, _NO_HEADING + "| HOLD PART")
            or len(persons) > 2
            or is_seat
            or (is_remark and not is_marked)
        ):
            self.heading = Voice() if tags.endswith(Tag.COLON) else self.heading
            return False
        cues = [tag for tag in (Tag.WON, Tag.GUESS, *map(Tag, tags)) if tag in tags]
        is_known = re.search(r"(?i)\bkn[eo]w", piece.text)  # "What I knew" heads findings, and no reasoning.
        topics = [Tag.ASK if is_known else _TOPICS[cue] for cue in cues if cue in _TOPICS]
        if not persons and Tag.ASK not in tags and len(EARLIER.findall(piece.text)) > 1:
            topics = [Tag.WON]  # "On the table from before".
        if not (topics or persons) or (Tag.BE in tags and self.awaited):
            self.topic, self.heading = (None, Voice()) if is_marked else (self.topic, self.heading)
            return False
        names = [{Tag.NAME: person.value, Tag.SELF: ME}.get(person.tag) for person in persons]
        if has(tags, _PUT_TO_ME):
            self.heading = Voice(target=ME)  # "They asked me".
        elif has(tags, "^(ASK|NUMBER|PART|MARK|COMMON)* TO MARK? PERSON"):
            self.heading = self.heading._replace(target=names[0])
        elif tags != Tag.ASK + Tag.COLON or piece.after_gap:
            self.heading = (
                Voice()
                if Tag.SEE in tags
                else Voice()
                if is_known
                else Voice(*names, is_asking=Tag.ASK in tags)
            )
        goes_on = self.topic != Tag.SEATS and not piece.after_gap
        self.topic = topics[0] if topics else self.topic if goes_on else None
        self.facts += [NothingWon(piece.line)] * (tags == Tag.WON + Tag.COLON)
        self._is_under_heading, self.heading_answer, self.prompt = False, None, None
        return True

    def leave(self, piece: Piece, tagged: Tagged, first_fact: int) -> None:
        """Alone among questions, "Ana 7S" heads those of hers. In a list of cards it heads nothing."""
        held = [f for f in self.facts[first_fact:] if isinstance(f, Mention) and f.role == Tag.HOLD]
        asks, is_list = Tag.TERM in tagged.tags, len(held) + self._follows_holding > 1
        if held and not (piece.topic or asks) and tagged.at(0, "PERSON"):
            heads = tagged.at(0, ".* COLON END" if is_list else ".* COLON END | . MARK* (CARD|QUERY|ANSWER)")
            self.heading = Voice(held[0].owner) if heads else Voice()
        self._is_under_heading = True
        self._follows_holding = not asks and (bool(held) or self._follows_holding)


class Scan:
    """One pass over one piece."""

    def __init__(self, context: Context, piece: Piece, tagged: Tagged) -> None:
        self.context, self.piece, self.tagged = context, piece, tagged
        self.tokens, self.tags, self.at = tagged.tokens, tagged.tags, tagged.at
        self.topic, self.row_subject = piece.topic or context.topic, context.named(piece.subject)
        subject, target = self.row_subject, context.named(piece.target)
        self.voice = Voice(subject or context.heading.subject, target or context.heading.target, piece.sender)
        self.start = 0  # The first token that no fact has taken.
        label = self.at(0, "(NUMBER|MARK)* <NAME|SELF> (COLON | PAUSE (?=TO))")
        if label:
            name, self.start = self.name(tagged.token(label)), label.end()
            is_asked = piece.topic == Tag.ASK and subject not in (None, name) and not target
            self.voice = self.voice._replace(target=name) if is_asked else self.voice._replace(label=name)
        writer, pair = piece.sender or self.voice.label, context.senders if len(context.senders) == 2 else {}
        listener = next((name for name in pair if writer in pair and name != writer), None)
        listener = listener or context.listeners.get(writer)
        self.voice = self.voice._replace(listener=listener)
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

    def lead(self, at: int) -> str:
        """The tags before this token that no fact has taken."""
        self.start = max(self.start, at - _LONGEST_LEAD)
        return self.tags[self.start : at]

    def add(self, fact: Fact) -> None:
        self.context.facts.append(fact)
        is_boundary = isinstance(fact, Heading) or (isinstance(fact, Mention) and fact.role == Tag.GUESS)
        self.context.run = 0 if is_boundary else self.context.run + 1
        if self.context.run > _MOST_IN_A_ROUND or len(self.context.facts) > _MOST_FACTS:
            raise refusal(_TOO_MANY, self.piece.line)
        self.is_used = True
        if isinstance(fact, Asked):
            self.asked = self.context.last_asked = fact
            self.asked_from, self.context.is_interrupted = self.start, False
            self.topic, self.context.topic, self.listing = None, None, {}
            named = [
                side
                for pair in fact.pairs
                for side in pair
                if isinstance(side, str) and side not in (ME, UNSAID)
            ]
            self.context.recent = named or self.context.recent
        elif isinstance(fact, Mention) and fact.owner not in (None, ME):
            is_in_list = self.mention or (
                isinstance(self.context.last, Mention) and Tag.TERM not in self.tags
            )
            self.context.recent = [*(self.context.recent[-9:] if is_in_list else ()), fact.owner or ME]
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
