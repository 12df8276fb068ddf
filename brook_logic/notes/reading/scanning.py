# ruff: noqa: E501, SIM102, SIM201
"""From tagged pieces to facts, in one way for every layout.

The scan goes from left to right. Each card, relation and answer takes the words before it that nothing else has
taken, and a few after it. So it needs no punctuation, and an answer may stand a line below its question.
"""

import re
from dataclasses import replace

from brook_logic.cards import DECK, CardSet
from brook_logic.notes.reading import mentions, questions
from brook_logic.notes.reading.facts import (
    ANYONE,
    Amendment,
    Asked,
    Fact,
    Heading,
    Heard,
    Listed,
    Mention,
    NothingWon,
    Sense,
)
from brook_logic.notes.reading.ledger import Ledger
from brook_logic.notes.reading.lexicon import PERSON, Tag, shape
from brook_logic.notes.reading.pieces import Piece
from brook_logic.notes.reading.questions import Voice, Wording
from brook_logic.notes.reading.tagging import Tagged, Tagger, Token
from brook_logic.notes.records import ME

_SHORT_ANSWERS = {"1": True, "t": True, "+": True, "0": False, "f": False}
_ECHO = "(?:IT|PERSON|WE) (?:COMMON)? (?:BE|HOLD) (NOT)? (?=END|STOP|PAUSE|AND|CLOSE|SO|NAME ASK|SELF (?:ASK|GUESS)) | (NOT) (?=END|STOP)"
_TOPICS = {Tag.SEE: Tag.HOLD, Tag.HOLD: Tag.HOLD, Tag.SAY: Tag.ASK}


class Scanner:
    """Gathers the facts in the pieces, and remembers the headings that they stand under."""

    def __init__(self, tagger: Tagger, ledger: Ledger) -> None:
        self.tagger, self.ledger = tagger, ledger
        self.facts: list[Fact] = []
        self.topic: Tag | None = None
        self.heading = Voice()
        self.heading_answer: bool | None = None
        self.is_under_heading = False
        """Whether anything has come since the heading, after which a blank line ends its topic."""
        self.last: Asked | Mention | None = None
        self.last_asked: Asked | None = None
        self.last_name: str | None = None
        self._after_holding = False

    def read(self, piece: Piece) -> None:
        tagged = self.tagger.tag(piece.text)
        if piece.topic or (piece.after_gap and self.is_under_heading):
            self.topic = None
        if piece.topic or (piece.after_gap and piece.sender):
            self.heading = Voice()
        if piece.topic == Tag.SEATS and Tag.CARD not in tagged.tags:
            named = [token for token in tagged.tokens if token.tag in (Tag.NAME, Tag.SELF, Tag.YOU)]
            self.facts += [
                Listed(piece.line, token.value if token.tag == Tag.NAME else ME, False) for token in named[:1]
            ]
        elif piece.topic or not self._read_heading(piece, tagged):
            before = len(self.facts)
            _Scan(self, piece, tagged).run()
            self.is_under_heading = True
            self._take_holding_for_heading(piece, tagged, self.facts[before:])

    def _read_heading(self, piece: Piece, tagged: Tagged) -> bool:
        """Take a line such as "Already won:", "Ana's turn" or "Ana to Ben" as the context of those below."""
        tags, tokens = tagged.tags, tagged.tokens
        if (
            self.topic == Tag.SEATS
            and tagged.at(0, "(PERSON|PAUSE|AND|TO|OPEN|CLOSE)+ END")
            and piece.text[0] != "#"
        ):
            return False
        if tagged.at(0, "ANSWER (ASK|SAY)? COLON END") and not self._awaits_answer():
            self.heading_answer = tokens[0].value
            return True
        is_label = tagged.at(
            0,
            "(PERSON|MARK|ASK|TO|BY|NUMBER|PART|COMMON|GUESS|WON|SEE|SEATS|HOLD|SAY|AND|BE|WE|IT|SO|WORD)+ END",
        )
        persons = [at for at, tag in enumerate(tags) if tag in PERSON + Tag.WE]
        is_marked = tags[-1:] == Tag.COLON or piece.text[0] in "#*" or piece.text.isupper()
        if (
            not is_label
            or (Tag.BE in tags and self._awaits_answer())
            or len(persons) > 2
            or tagged.at(
                0, ".* (SEATS .* NAME | NAME (MARK|HOLD|BE)* PART | (GUESS|WON) MARK* (PART|NUMBER))"
            )
        ):
            return False
        if not is_marked and (
            Tag.WORD in tags
            or len(tags) > 4
            or (piece.sender and piece.after_gap)
            or tagged.at(0, "NAME WON")
        ):
            return False
        cues = [
            token.tag
            for token in tokens
            if token.tag in (Tag.WON, Tag.GUESS, Tag.ASK, Tag.SEATS, Tag.SEE, Tag.HOLD, Tag.SAY, Tag.SO)
        ]
        if not (cues or persons):
            self.topic, self.heading = (None, Voice()) if is_marked else (self.topic, self.heading)
            return False
        names = [
            tokens[at].value if tags[at] == Tag.NAME else ME if tags[at] == Tag.SELF else None
            for at in persons
        ]
        if tagged.at(0, "(ASK|NUMBER|PART|MARK|COMMON)* TO MARK? PERSON"):
            self.heading = self.heading._replace(target=names[0])
        elif persons or not tagged.at(0, "ASK COLON END") or piece.after_gap:
            self.heading = Voice(None, None, *names[:2]) if Tag.SEE not in tags else Voice()
        topic = next((cue for cue in (Tag.WON, Tag.GUESS) if cue in cues), cues[0] if cues else None)
        keeps_topic = topic is None and self.topic != Tag.SEATS and not piece.after_gap
        self.topic = self.topic if keeps_topic else _TOPICS.get(topic, topic)  # type: ignore[arg-type]
        self.facts += [NothingWon(piece.line)] * (tags == Tag.WON + Tag.COLON)
        self.is_under_heading, self.heading_answer = False, None
        return True

    def _take_holding_for_heading(self, piece: Piece, tagged: Tagged, facts: list[Fact]) -> None:
        """ "Ana 7S", alone among questions, heads those of hers. In a list of cards it heads nothing."""
        holdings = [fact for fact in facts if isinstance(fact, Mention) and fact.role == Tag.HOLD]
        if holdings and not piece.topic and Tag.TERM not in tagged.tags and tagged.tags[0] in PERSON:
            is_alone = (
                not self._after_holding
                and len(holdings) == 1
                and tagged.at(0, "PERSON MARK* (CARD|QUERY|ANSWER)")
            )
            self.heading = (
                Voice(subject=holdings[0].owner) if is_alone or tagged.tags[-1] == Tag.COLON else Voice()
            )
        if Tag.TERM not in tagged.tags and len(holdings) + self._after_holding > 1:
            self.last_name = None
        self._after_holding = bool(holdings) or (self._after_holding and Tag.TERM not in tagged.tags)

    def _awaits_answer(self) -> bool:
        return self.last is self.last_asked and self.last_asked is not None and not self.last_asked.heard


class _Scan:
    """One pass over one piece."""

    def __init__(self, scanner: Scanner, piece: Piece, tagged: Tagged) -> None:
        self.scanner, self.piece, self.tagged = scanner, piece, tagged
        self.tokens, self.tags = tagged.tokens, tagged.tags
        self.topic = piece.topic or scanner.topic
        self.voice = Voice(
            piece.sender,
            None,
            self._who(piece.subject) or scanner.heading.subject,
            self._who(piece.target) or scanner.heading.target,
        )
        self.row_subject = self._who(piece.subject)
        self.start = 0
        """The first token that no fact has taken."""
        self.asked: Asked | None = None
        self.asked_from = 0
        self.mention: Mention | None = None
        self.listing: Tag | None = None
        """The role of the card before, in this sentence."""
        self.opening_answer: Heard | None = None
        self.is_fixing = bool(re.match(r"\*[^*]+$|[^*]+\w\*$", piece.text))
        self.is_used = False

    def run(self) -> None:
        if label := self.tagged.at(0, "(?:NUMBER|MARK)* (NAME|SELF) COLON"):
            self.voice, self.start = (
                self.voice._replace(label=self._name(self.tokens[label.start(1)])),
                label.end(),
            )
        if self.topic == Tag.SEATS:
            self._list_seats(
                self.tagged.at(self.start, "((?:PERSON|MARK|AND|TO|CARD|PART|QUERY|HOLD|STOP|ANSWER)+) END")
            )
        at = self.start
        while at < len(self.tags):
            end = self._step(at)
            self.start, at = (end, end) if end else (self.start, at + 1)
        if not self.is_used:
            self.scanner.ledger.pass_over(self.piece.line, self.piece.text)

    def _step(self, at: int) -> int | None:
        """Make a fact of the token here if it begins one, and say where its words end."""
        tag, token = self.tags[at], self.tokens[at]
        if tag == Tag.TERM:
            return self._question(at)
        if tag in (Tag.CARD, Tag.PART) and not self._is_short_answer(at):
            return self._card(at)
        if (tag == Tag.QUERY or (tag == Tag.ANSWER and token.value is None)) and self._lacks_a_card(at):
            return self._card(at)
        if tag == Tag.ROUND and not shape("PERSON|WON|GUESS").search(self.tags, self.start, at):
            self._add(Heading(self.piece.line, token.value, token.word == "overtime"))
            self.scanner.heading, self.scanner.topic, self.scanner.last, self.asked = (
                Voice(),
                None,
                None,
                None,
            )
            self.voice, self.topic, self.listing = (
                self.voice._replace(subject=self.row_subject),
                self.piece.topic,
                None,
            )
            return at + 1
        if (
            (tag == Tag.NONE or token.word in ("no", "0"))
            and (Tag.WON in self.tags[max(at - 4, self.start) : at + 5] or self.topic == Tag.WON)
            and not self.asked
            and not self.mention
        ):
            self._add(NothingWon(self.piece.line))
        elif tag == Tag.SEATS and not self.asked and not shape("WON|CARD").search(self.tags, self.start, at):
            self._list_seats(self.tagged.at(at, "SEATS ([^TERM STOP ASK GUESS WON SEATS]*)"))
        elif tag == Tag.FIX:
            self.is_fixing = self.is_fixing or token.value or bool(self.asked) or not self.mention
        elif tag == Tag.STOP and not self.tagged.at(
            self.start, ".{0,4} ASK (PERSON|COMMON|ASK)* STOP (?!PERSON ASK)"
        ):
            self.listing = None
            return at + 1
        else:
            return self._answer(at)
        return None

    def _add(self, fact: Fact) -> None:
        self.scanner.facts.append(fact)
        self.is_used = True
        if isinstance(fact, Asked | Mention):
            self.scanner.last, self.is_fixing = fact, False

    def _name(self, token: Token) -> str:
        if token.tag == Tag.NAME:
            return str(token.value)
        if token.tag == Tag.THEY:
            return self.scanner.last_name or self.voice.speaker
        return self.voice.label or self.voice.sender or ME if token.tag == Tag.SELF else ME

    def _who(self, cell: str | None) -> str | None:
        """The player whom a table's cell names."""
        tokens = self.scanner.tagger.tag(cell).tokens if cell else []
        person = next((token for token in tokens if token.tag in (Tag.NAME, Tag.SELF, Tag.YOU)), None)
        return (
            cell
            if person is None
            else person.value
            if person.tag == Tag.NAME and len(tokens) < 2 + 3 * (Tag.WORD not in [t.tag for t in tokens])
            else cell
            if person.tag == Tag.NAME
            else ME
        )

    def _list_seats(self, listed: re.Match[str] | None) -> None:
        for token in self.tokens[slice(*listed.span(1))] if listed else ():
            if token.tag == Tag.NAME or token.value == "me" or token.word == "i" or token.tag == Tag.YOU:
                self._add(Listed(self.piece.line, token.value if token.tag == Tag.NAME else ME, True))
                self.topic = Tag.SEATS
                self.scanner.topic = Tag.SEATS if self.piece.text.endswith(",") else self.scanner.topic

    # Questions.

    def _question(self, at: int) -> int | None:
        wording = questions.wording_at(self.tagged, self.start, at)
        end, lead = wording.end, wording.lead
        is_queried = bool(self.tagged.at(end, "(?:CARD|MARK|COMMON|HOLD|BE|TO){0,3} QUERY"))
        is_answered = bool(
            self.tagged.at(end, "(?:CARD|MARK|TO|QUERY|COMMON|HOLD|BE)* (?:NAME? SAY MARK?)? ANSWER")
        )
        if not (is_queried or is_answered or Tag.ASK in lead) and self._is_reply(wording):
            return end
        has_context = (
            self.voice.target or (self.asked and is_answered) or (self.voice.speaker != ME and is_answered)
        )
        if questions.is_small_talk(wording) and not has_context and not (is_answered and wording.persons):
            return None
        asked = questions.question_from(wording, self.voice, self.asked, self.scanner.last_name)
        is_inverted = bool(shape("(?<!PERSON)(?<!IT)(?<!ASK)(?<!SAY) BE NOT? (PERSON|WE)").search(lead))
        asked.is_question = (
            is_queried
            or is_inverted
            or Tag.ASK in lead
            or Tag.IF in lead
            or questions.offers_a_choice(wording.terms)
        )
        inner = shape("ASK|IF|COLON|PAUSE").split(lead)[-1]
        asked.is_negated = Tag.NOT in inner
        says_which = wording.terms[-1].value in ("same", "different") and asked.face is not None
        has_verb = bool({Tag.BE, Tag.HOLD, Tag.NOT, Tag.SAY} & set(lead)) or bool(
            shape("TO PERSON MARK+ END").search(lead)
        )
        asked.is_statement = not asked.is_question and (
            has_verb or says_which or bool(self.asked and self.asked.is_statement and not wording.persons)
        )
        asked.is_musing = bool({Tag.SO, Tag.MAYBE} & set(lead) or self.topic == Tag.SO) and not (
            is_queried or is_answered or (is_inverted and Tag.IF not in lead)
        )
        if (
            asked.is_musing
            and Tag.ASK in lead
            and not any(t.word in mentions.UNREAL for t in self.tokens[self.start : at])
        ):
            asked.is_musing = False
        asked.line, asked.text = self.piece.line, self._quote(self.start, end + is_queried)
        rest = self.piece.text[self.tokens[end - 1].end :]
        asked.ends_the_piece = not re.sub(r"['’]s|card|than|as|to|with", "", rest).strip(
            "\xa0 ?-:→>=.,;)\t”*\"'’"
        )
        asked.is_in_table, asked.is_correction = self.piece.topic == Tag.ASK and is_queried, self.is_fixing
        asked.is_statement &= not re.fullmatch(r"\W*(x|0|-)\W*", rest, re.IGNORECASE)
        names_nobody = not any(token.tag == Tag.NAME for token in wording.persons) and not has_context
        if (asked.is_musing or not asked.is_question) and not is_answered and not self.is_fixing:
            if (
                (asked.trouble and (asked.is_musing or asked.is_statement))
                or (wording.right and wording.right.tag == Tag.CARD and asked.is_musing)
                or (names_nobody and ANYONE in asked.pairs[0])
            ):
                self.scanner.ledger.pass_over(asked.line, asked.text)
                self.is_used = True
                return end
        return self._keep(asked, wording, at)

    def _keep(self, asked: Asked, wording: Wording, at: int) -> int:
        scanner, end = self.scanner, wording.end
        if self.is_fixing and scanner.last_asked and not wording.persons:
            # "Sorry, I meant lower".
            scanner.last_asked.senses, self.asked, self.is_used = asked.senses, scanner.last_asked, True
            scanner.last = scanner.last_asked
            return end
        if (
            not self.tags[self.start : at]
            and self.asked
            and not self.asked.heard
            and not self.tokens[at].word.isalpha()
            and wording.right
        ):
            # "Ana < me < Ben".
            asked.pairs, asked.asker = (
                [
                    (self.asked.pairs[0][1], pair[1] if pair[1] != self.asked.pairs[0][1] else ME)
                    for pair in asked.pairs[:1]
                ],
                None,
            )
        if self.tagged.at(at, "TERM+ OPEN OR") or self.tagged.at(at, "TERM+ PERSON OPEN OR"):
            asked.senses += questions.senses_of(wording.terms[:1])
        if self.opening_answer and not self.tagged.at(end, "(?:MARK|TO|QUERY)* ANSWER"):
            asked.heard.append(self.opening_answer)
        elif scanner.heading_answer is not None and not self.tagged.at(end, ".* ANSWER"):
            asked.heard.append(Heard(scanner.heading_answer))
        self._add(asked)
        self.asked, scanner.last_asked, self.asked_from, self.opening_answer = asked, asked, self.start, None
        scanner.topic = self.topic = self.listing = None
        names = [token.value for token in wording.persons if token.tag == Tag.NAME]
        scanner.last_name = names[-1] if names else scanner.last_name
        if wording.right and wording.right.tag == Tag.NAME:
            if shown := self.tagged.at(end, "OPEN? HOLD? (CARD) CLOSE?"):
                cards = [CardSet(card) for card in self.tokens[shown.start(1)].value]
                scanner.facts.append(
                    Mention(
                        asked.line, self._quote(end - 1, shown.end()), Tag.HOLD, wording.right.value, cards
                    )
                )
                end = shown.end()
            # "Higher than Ana and Ben".
            while not asked.is_question and (
                more := self.tagged.at(end, "(?:PAUSE|AND|OR|NOT)+ (NAME) (?=END|STOP|PAUSE(?!TERM)|AND)")
            ):
                self.asked = replace(
                    asked, pairs=[(asked.pairs[0][0], self.tokens[more.start(1)].value)], heard=[]
                )
                if {Tag.OR, Tag.NOT} & set(more[0]) and not asked.is_negated:
                    self.asked.trouble = "Is this what was meant?"
                self._add(self.asked)
                scanner.last_asked, end = self.asked, more.end()
        return end

    def _is_reply(self, wording: Wording) -> bool:
        """Take "higher" or "different" as the answer to the question before, or as its echo ("no, lower")."""
        asked = self.scanner.last_asked
        if asked is None or self.scanner.last is not asked or self.is_fixing:
            return False
        named = {token.value for token in (wording.left, wording.right) if token and token.tag == Tag.NAME}
        if not named <= set(asked.pairs[0]) or (
            not self.asked and named and not {Tag.YOU, Tag.SAY} & set(wording.lead)
        ):
            return False
        relation = asked.senses[0].relation if len(asked.senses) == 1 else None
        senses = questions.senses_of(wording.terms)
        if len(senses) > 1:
            senses = [sense for sense in senses if sense.relation == (relation or asked.face)] or senses[:1]
        is_alike = bool(senses) and (
            senses[0].relation == relation
            or senses[0].relation == asked.face
            or {relation, senses[0].relation} <= {None, *questions.BY_RANK}
        )
        if not is_alike or (
            asked.heard and not self.asked and not asked.line == self.piece.line and wording.persons
        ):
            return False
        if not asked.heard:
            if not asked.is_question and (named or senses[0].relation != relation):
                return False
            yes = Tag.NOT not in wording.lead
            is_turned = (
                wording.left and wording.left.tag == Tag.NAME and wording.left.value != asked.pairs[0][0]
            )
            if is_turned or (wording.left and wording.left.tag != Tag.NAME and asked.pairs[0][0] != ME):
                senses = [
                    Sense(
                        questions.MIRRORED.get(senses[0].relation, senses[0].relation), senses[0].is_opposite
                    ),
                    *([] if is_turned else senses),
                ]
            # To "higher?", "lower" may be a plain no, or say more.
            says_more = relation and senses[0].relation != relation
            asked.senses = list(
                dict.fromkeys([Sense(relation, True), *senses] if relation and says_more else senses)
            )
            asked.heard.append(Heard(yes))
        self.is_used = True
        return True

    # Answers.

    def _is_short_answer(self, at: int) -> bool:
        """1, 0, T and F are answers only where nothing else could stand."""
        return (
            self.tokens[at].word in _SHORT_ANSWERS
            and self.scanner._awaits_answer()
            and bool(self.asked or len(self.tags) == 1)
            and bool(
                shape("(MARK|QUERY|TO|SAY)*").fullmatch(self.tags, self.start, at)
                and self.tagged.at(at + 1, "END|PAUSE|CLOSE")
            )
        )

    def _answer(self, at: int) -> int | None:
        token, last, end = self.tokens[at], self.scanner.last, at + 1
        awaited = self.scanner._awaits_answer()
        yes: bool | None = token.value
        if self._is_short_answer(at):
            yes = _SHORT_ANSWERS[token.word]
            if re.search(r"(^|\s)-$", self.piece.text[: token.start]):
                return None  # -1 could be a yes or a no.
        elif (
            isinstance(last, Asked)
            and (awaited or self.asked)
            and (echo := self.tagged.at(at, _ECHO))
            and (awaited or self.tags[at - 1] in Tag.ANSWER + Tag.PAUSE)
        ):
            yes, end = echo.lastindex is None, echo.end()
        elif token.tag not in (Tag.ANSWER, Tag.OUTCOME):
            return None
        elif isinstance(last, Mention) and last.role in (Tag.GUESS, Tag.SAY, Tag.SO):
            return self._outcome(last, at)
        elif token.tag == Tag.OUTCOME and not (awaited and self.tagged.at(end, "END|STOP|MARK")):
            return None
        elif token.word == "no" and self.tagged.at(end, "TERM") and not (awaited and self.asked):
            self.tags = self.tags[:at] + Tag.NOT + self.tags[end:]
            self.tagged = self.tagged._replace(tags=self.tags)
            return None
        lead = self.tags[self.start : at]
        is_doubted = self.tagged.at(end, "QUERY | MARK? SELF? MAYBE (?=END|MARK|STOP)") or shape(
            "(MAYBE|NOT) (IT|BE|MARK)* END"
        ).search(lead)
        runs_on = self.tagged.at(end, "WORD|COMMON") and not (self.asked and (awaited or yes))
        is_firm = not (is_doubted or runs_on or (not self.asked and Tag.WORD in lead and Tag.SAY not in lead))
        return self._place(Heard(yes, is_firm or yes is None, self.is_fixing), at, end, awaited)

    def _place(self, heard: Heard, at: int, end: int, awaited: bool) -> int | None:
        """Find the question that this answer belongs to."""
        lead, line = self.tags[self.start : at], self.piece.line
        persons = [
            self._name(token) for token in self.tokens[self.start : at] if token.tag in (Tag.NAME, Tag.SELF)
        ]
        persons[:0] = (
            [self.voice.label] if self.voice.label and persons and not awaited and Tag.SAY not in lead else []
        )
        is_told = bool(shape("SAY|COLON").search(lead[-3:])) and Tag.ASK not in lead and len(persons) < 2
        seems_asked = not is_told and (Tag.ASK in lead or Tag.QUERY in lead or len(set(persons)) > 1)
        if (
            self.is_fixing
            and not self.asked
            and (persons or {Tag.NUMBER, Tag.PART, Tag.ASK} & set(lead))
            and not is_told
        ):
            self._add(Amendment(line, self.piece.text, heard.yes, tuple(persons)))
        elif (
            seems_asked and (len(set(persons)) > 1 or (Tag.NAME in lead and not (awaited and self.asked)))
        ) or (self.piece.topic == Tag.ASK and not self.asked):
            # A question whose relation is not understood.
            pair = [self.voice.speaker, *dict.fromkeys(persons), *filter(None, [self.voice.target])][-2:]
            if heard.yes is not None or Tag.QUERY in lead:
                self._add(
                    Asked(
                        line, self._quote(self.start, end), [(pair[0], [*pair, ANYONE][1])], [], heard=[heard]
                    )
                )
                self.asked = self.scanner.last_asked = self.scanner.last  # type: ignore[assignment]
        elif (
            not awaited
            and not self.asked
            and not lead.strip(Tag.NUMBER + Tag.PAUSE + Tag.OPEN)
            and Tag.TERM in self.tags[end:]
        ):
            self.opening_answer = heard
        elif isinstance(self.scanner.last, Asked) and (
            awaited
            or self.is_fixing
            or (self.asked and (heard.is_firm or not lead))
            or (heard.is_firm and self.tagged.at(0, "(ANSWER|MARK|NUMBER|STOP|SAY|NAME|AND)* END"))
        ):
            self._hear(heard, end)
        else:
            return None
        return end

    def _hear(self, heard: Heard, end: int) -> None:
        asked = self.scanner.last_asked
        if asked:
            asked.heard.append(heard)
            asked.text = self._quote(self.asked_from, end) if self.asked else asked.text
            self.is_used, self.is_fixing = True, False

    def _outcome(self, guess: Mention, at: int) -> int | None:
        """ "Right" or "wrong" after a guess, if it is surely said of that guess."""
        lead = shape("(?:MARK|STOP|AND|BE|IT|SELF|TO|COMMON|REVEAL|GUESS|QUERY|THEY|YOU)*").fullmatch(
            self.tags, self.start, at
        )
        is_own = self.mention is guess or guess.owner in (None, ME, self.voice.speaker)
        is_plain = self.mention is guess or self.tags[at] == Tag.OUTCOME
        if (
            lead
            and is_own
            and is_plain
            and guess.right is None
            and not self.tagged.at(at + 1, "QUERY|WORD|CARD|PERSON|COMMON")
        ):
            guess.right, self.is_used = self.tokens[at].value, True
            return at + 1
        return None

    # Cards.

    def _lacks_a_card(self, at: int) -> bool:
        """Whether this is "Cy ?" or "Cy: didn't see"."""
        if self.asked or Tag.TERM in self.tags[at : at + 3]:
            return False
        if self.topic == Tag.HOLD and (self.piece.subject or self.voice.label) and at == self.start:
            return True
        is_labeled = bool(self.voice.label) and at == self.start and not self.scanner.last_asked
        return is_labeled or bool(
            shape("(?<!ASK)(?<!TO)(?<!BE) (NAME|SELF) (MARK|HOLD|BE)* END").search(
                self.tags, max(self.start, at - 5), at
            )
            and not shape("ASK|BE PERSON|PERSON (WORD|TO|COMMON)* PERSON MARK? END(?<!PAUSE PERSON)").search(
                self.tags, self.start, at
            )
            and not self.tagged.at(at + 1, "MARK* ANSWER")
        )

    def _card(self, at: int) -> int | None:
        tagged, scanner = self.tagged, self.scanner
        cards, end = mentions.cards_at(tagged, at)
        start = mentions.clause_start(tagged, self.start, at)
        role, person = mentions.role_before(tagged, start, at), mentions.owner_before(tagged, start, at)
        lead, is_whole = self.tags[start:at], len(cards[0]) == 1
        if role is None and not self.mention and start > self.start:
            role = mentions.role_before(tagged, self.start, at)
        if is_whole and (zipped := self._names_then_cards(at)):
            return zipped
        is_denied = bool(shape("NOT (?:BE|HOLD|WON|GUESS|COMMON|SO|FIX)* END").search(lead))
        later_role, after = mentions.role_after(tagged, end, person is not None and person.tag == Tag.NAME)
        if (
            later_role
            and role not in (Tag.GUESS, Tag.WON)
            and not (later_role == Tag.GUESS and Tag.SO in lead + self.tags[end:after])
        ):
            role, end = later_role, after
        is_card_first = (
            not (self.mention and self.names_come_first) and not self.voice.label
        ) or Tag.OPEN in self.tags[end : end + 1]
        if person is None and is_whole and is_card_first and role not in (Tag.SO, Tag.SAY, Tag.REVEAL):
            follower, after = mentions.owner_after(tagged, end)
            if (
                follower
                and (
                    self.card_first
                    or not tagged.at(end, "(PAUSE|AND) (NAME|SELF) (MARK|HOLD|WON)* CARD")
                    or (role is None and not self.mention and tagged.at(at, "(CARD MARK* NAME PAUSE*)+ END"))
                )
                and not (role == Tag.GUESS and follower.tag == Tag.SELF)
            ):
                person, end, self.card_first = follower, after, True
        elif person:
            self.names_come_first = not self.card_first
        if self.mention and person and role in (None, Tag.HOLD) and tagged.at(0, "PERSON COLON CARD"):
            self.voice = self.voice._replace(label=None)  # It only opened a list of cards.
        mention = Mention(
            self.piece.line, self._quote(min(start, at), end), role, person and self._name(person), cards
        )
        mention.is_correction, mention.poster = (
            self.is_fixing,
            self.voice.label or self.voice.sender or self.voice.subject,
        )
        self._fill_in(mention, person, lead, at)
        if not is_whole and not self._is_partial_card(mention, at, end):
            return None
        if is_denied and not self.tagged.at(end, "QUERY"):
            scanner.ledger.pass_over(mention.line, mention.text)
            self.is_used, self.is_fixing = (
                True,
                self.is_fixing or self.tagged.at(end, "MARK* AND? MARK* CARD") is not None,
            )
            return end
        self._add(mention)
        self.mention, self.asked = mention, None
        if Tag.OPEN not in lead or Tag.CLOSE in lead:
            self.listing = mention.role
        if person and person.tag == Tag.NAME:
            scanner.last_name = person.value
            # "Ana (7S) asked ...": the name is wanted again.
            if (
                mention.role == Tag.HOLD
                and tagged.at(end, "MARK* (?:AND|THEY)* (?:ASK|TO|BE? TERM|BE SELF|GUESS|WON)")
                and not self.piece.topic
            ):
                self.voice = (
                    self.voice._replace(subject=person.value)
                    if Tag.CARD not in self.tags[:at] or not tagged.at(end, "PAUSE")
                    else self.voice
                )
        return end

    card_first = names_come_first = False

    def _fill_in(self, mention: Mention, person: Token | None, lead: str, at: int) -> None:
        """Give the card the role and the owner that its own words leave unsaid."""
        before, voice = self.scanner.last, self.voice
        is_past = any(
            token.value == "past" or token.word in ("had", "held")
            for token in self.tokens[at - len(lead) : at]
        )
        if (
            self.is_fixing
            and person is None
            and isinstance(before, Mention)
            and mention.role in (None, Tag.REVEAL, Tag.SAY, Tag.SO)
        ):
            mention.role, mention.owner = before.role, before.owner
            mention.is_correction = not (before.role == Tag.GUESS and is_past)
            if before.role == Tag.WON:
                before.cards = []
            return
        if (
            mention.role == Tag.REVEAL
            and (self.topic in (Tag.HOLD, Tag.WON, Tag.GUESS) and not self.mention)
            and Tag.REVEAL not in lead
        ):
            mention.role = None
        if mention.role is None:
            inherited = self.listing or {Tag.SEATS: Tag.HOLD, Tag.ASK: None, Tag.COMMON: None}.get(
                self.topic, self.topic
            )  # type: ignore[arg-type]
            if person and (Tag.BE in lead or inherited not in (Tag.WON, Tag.GUESS, Tag.SAY)):
                mention.role = Tag.HOLD
            else:
                mention.role, mention.is_inherited = inherited, bool(self.listing or not self.piece.topic)
        is_mine = person is not None and person.tag in (Tag.SELF, Tag.YOU)
        if person and person.tag == Tag.NAME and mention.role in (Tag.SO, Tag.REVEAL):
            mention.role = Tag.HOLD if not {Tag.IF, Tag.GUESS} & set(lead) else Tag.SO
            mention.cards += [DECK] * (Tag.MAYBE in lead)
        elif (
            mention.role == Tag.HOLD
            and is_mine
            and not is_past
            and self.scanner.last_asked
            and not self.topic
        ):
            mention.role = Tag.SAY if Tag.REVEAL not in lead else Tag.HOLD
        if (
            is_mine
            and voice.subject
            and not (voice.label or voice.sender)
            and (self.piece.topic or mention.role == Tag.GUESS)
        ):
            mention.owner = None
        if mention.owner is None and mention.role in (Tag.GUESS, Tag.SAY, Tag.SO):
            mention.owner = (
                voice.label or self.row_subject or (voice.subject if self.mention else None) or voice.sender
            )
            mention.is_inherited = self.piece.after_gap or is_mine
        elif (
            mention.owner is None
            and mention.role in (Tag.HOLD, None)
            and not (self.mention and self.mention.owner == voice.speaker)
        ):
            is_alone = (
                self.tags.count(Tag.CARD) < 2
                or self.tagged.at(at - 2, "PERSON COLON CARD (?!PAUSE? CARD|MARK NAME CLOSE)")
            ) and Tag.SEE not in lead
            mention.owner = (voice.label or voice.subject) if is_alone else None
            mention.role = Tag.HOLD if mention.owner else mention.role
        mention.is_earlier = mentions.is_earlier(mention, self.piece.text)

    def _is_partial_card(self, mention: Mention, at: int, end: int) -> bool:
        """Whether "red" or "a king" tells of a card. Most such words are reasoning, or mere numbers."""
        lead, ledger = self.tags[self.start : at], self.scanner.ledger
        is_asked = shape("(ASK .* IF | BE (PERSON|WE))").search(lead) and self.tagged.at(
            end - 1, "(PART|QUERY|MARK|OR|SAY|NAME)* (QUERY|ANSWER)"
        )
        if is_asked and Tag.SO not in lead[-4:] and self.tags[at] == Tag.PART:
            ledger.unclear(
                mention.line,
                self._quote(self.start, end),
                "is about one card alone, but a question compares two. What was asked?",
            )
            self.is_used, self.scanner.last = True, None
            return False
        is_direct = shape("(PERSON|GUESS|WON|CARD|\\A) (MARK|HOLD|BE|MAYBE|AND|NOT)* END").search(
            lead
        ) or self.tagged.at(end, "(BE|HOLD)* WON")
        if (
            not mention.cards[0]
            or not is_direct
            or self.tagged.at(end, "SEE|COMMON|WORD|NAME (?!MARK* (CARD|PART|QUERY))|SELF|TERM|ASK|ROUND")
        ):
            return False
        word = self.tokens[at].word
        if mention.role == Tag.WON and word.isdecimal() and self.tags[end - 1] != Tag.QUERY:
            return False
        if (mention.role == Tag.WON and word.endswith("s") and len(mention.cards[0]) <= 4) or (
            self.tokens[end - 1].word[-1] == "s" and mention.role == Tag.WON and len(mention.cards[0]) == 2
        ):
            self.scanner.facts += [
                replace(mention, cards=[CardSet(card)]) for card in list(mention.cards[0])[1:]
            ]
            mention.cards = [CardSet(mention.cards[0][0])]
        if mention.role in (Tag.GUESS, Tag.WON):
            return self.tags[at] == Tag.PART
        is_listed = self.topic in (Tag.HOLD, Tag.SEATS) or not self.scanner.last_asked
        if Tag.NOT in lead[-2:] or self.tagged.at(end, "OR|PAUSE PART END"):
            mention.cards = [DECK]
        return (
            mention.role == Tag.HOLD
            and mention.owner is not None
            and (is_listed or (mention.owner != ME and Tag.SO not in lead and not self.piece.sender))
        )

    def _names_then_cards(self, at: int) -> int | None:
        """ "Ana, Ben and Cy had the 7S, 9D and 3C"."""
        several = "((?:(?:NAME|SELF) (?:PAUSE|AND|OR)+)+ (?:NAME|SELF))"
        run = self.tagged.at(at, "CARD (?:(?:PAUSE|AND|OR)* CARD)+")
        before = shape(f"{several} (?:HOLD|BE|COLON|COMMON|GUESS)+ END")
        names = run and (
            before.search(self.tags, max(self.start, at - 90), at)
            or self.tagged.at(run.end(), f"OPEN? {several} (?=CLOSE|COMMON|STOP|END)")
        )
        if not (names and run):
            return None
        persons = [token for token in self.tokens[slice(*names.span(1))] if token.tag in PERSON]
        cards = [token for token in self.tokens[at : run.end()] if token.tag == Tag.CARD]
        if len(persons) != len(cards):
            return None
        role, text = (
            Tag.GUESS if Tag.GUESS in names[0] else Tag.HOLD,
            self._quote(min(names.start(), at), max(names.end(), run.end())),
        )
        for person, card in zip(persons, cards, strict=True):
            self._add(
                Mention(self.piece.line, text, role, self._name(person), list(map(CardSet, card.value)))
            )
        return max(names.end(), run.end())

    def _quote(self, first: int, end: int) -> str:
        while first < end - 1 and self.tags[first] in (Tag.PAUSE, Tag.STOP, Tag.CLOSE, Tag.AND):
            first += 1
        is_whole = first <= 2 and self.voice.label and self.tags[first - 1] == Tag.COLON
        return self.tagged.quote(0 if is_whole else first, min(end, len(self.tags)))
