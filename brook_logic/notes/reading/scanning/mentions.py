"""From the words around a card to its role and its owner: held, won or guessed, and by whom."""

import re
from dataclasses import replace
from functools import reduce

from brook_logic.cards import DECK, CardSet
from brook_logic.notes.reading.facts import Mention
from brook_logic.notes.reading.lexicon import PERSON, Tag, has, shape
from brook_logic.notes.reading.scanning.context import Scan
from brook_logic.notes.reading.tagging import Token
from brook_logic.notes.records import ME

_CUES = Tag.GUESS + Tag.WON + Tag.HOLD + Tag.SEE + Tag.SEATS + Tag.SAY + Tag.REVEAL + Tag.SO + Tag.MAYBE
_NEW_CLAUSE = "(?<!PERSON|GUESS|WON|FIX|SEE|HOLD|PAUSE) PAUSE | PAUSE (?=PERSON)"
_NO_WINS = "NONE (SEE|BE|HOLD|COMMON)* WON? | NOT (COMMON|PERSON)? WON | WON MARK? (NONE|ANSWER)"
_CUE_AFTER = "(MARK|BE|HOLD|IT|COMMON|PERSON|WORD){0,5}? <WON|GUESS>"
_CUE_AFTER += "(CLOSE | (?!(MARK|SEE|BE|COMMON|PERSON|BY|AND|HOLD|WON){0,9} (CARD|NONE|PART)))"
_SEVERAL = "<((NAME|SELF) (PAUSE|AND|OR)+)+ (NAME|SELF)>"
_ROLE_UNDER: dict[Tag | None, Tag | None] = {Tag.SEATS: Tag.HOLD, Tag.ASK: None, Tag.COMMON: None}
_EARLIER = re.compile(r"(?i)already|earlier|before|previous|prior|last|forgot|so far|start|in round")
_UNSURE = re.compile(r"(?i)\?\s*([,;.]|$)|some|forg[eo]t|remember|n.t (sure|see|know|catch)|not sure|only")
_FROM_BEFORE = re.compile(r" from (an? |the )?(earlier|previous|last|before|round)", re.IGNORECASE)


def lacks_a_card(scan: Scan, at: int) -> bool:
    """Whether this is the "?" in "Cy ?", or the "didn't see" in "Cy: didn't see"."""
    token, lead = scan.tokens[at], scan.lead(at)
    if token.tag not in (Tag.QUERY, Tag.ANSWER) or token.value is not None or scan.asked:
        return False
    if not lead:
        is_in_list = scan.topic == Tag.HOLD and scan.voice.speaker != ME
        return is_in_list or bool(scan.voice.label and not scan.context.last_asked)
    is_asking = has(lead, "ASK|BE PERSON|PERSON (WORD|TO|COMMON)+ PERSON")
    is_asking |= bool(scan.at(at + 1, "MARK* (ANSWER|TERM)"))
    return has(lead, "(NAME|SELF) (MARK|HOLD|BE)* END") and not is_asking


def read_card(scan: Scan, at: int) -> int | None:
    if scan.tokens[at].word.isdecimal() and scan.at(at + 1, "PART PART PART"):
        return None  # A row of numbers.
    if end := _read_two_lists(scan, at):
        return end
    cards, end = _cards(scan, at)
    if len(cards[0]) > 1 and scan.at(end, "PAUSE? FIX PAUSE? CARD"):
        cards, end = _cards(scan, scan.tags.index(Tag.CARD, end))  # "The nine of, hang on, nine of spades".
    card_end = end
    cuts = shape(_NEW_CLAUSE).finditer(scan.tags, scan.start, at)
    start = max((cut.end() for cut in cuts), default=scan.start)
    lead, is_whole, persons = scan.tags[start:at], len(cards[0]) == 1, scan.tagged.only(PERSON, start, at)
    role = _role_before(scan, start, at) or (None if scan.mention else _role_before(scan, scan.start, at))
    only_sees = has(lead, "SELF (NOT|SO|COMMON)* SEE [^NAME SELF THEY]* END")
    person = persons[-1] if persons and not only_sees else None
    later_role, after = _role_after(scan, end, has_owner=person is not None and person.tag == Tag.NAME)
    is_unreal = later_role == Tag.GUESS and Tag.SO in lead + scan.tags[end:after]
    is_outcome = person and scan.context.last_asked and scan.at(end, "OPEN WON CLOSE")
    if later_role and role not in (Tag.GUESS, Tag.WON) and not (is_unreal or is_outcome):
        role, end = later_role, after
    if person:
        scan.names_come_first = not scan.cards_come_first
    elif is_whole and role not in (Tag.SO, Tag.SAY, Tag.REVEAL):
        person, end = _owner_after(scan, at, end, role)
    if scan.mention and person and role in (None, Tag.HOLD) and scan.at(0, "PERSON COLON CARD"):
        scan.voice = scan.voice._replace(label=None)  # It only opened a list of cards.
    if person and person.tag == Tag.YOU and role in (None, Tag.HOLD) and not scan.context.last_asked:
        scan.context.listener = scan.voice.listener or scan.context.greeted or "you"  # A letter to a player.
        scan.voice = scan.voice._replace(listener=scan.context.listener)
    if person and person.tag == Tag.THEY and not (scan.context.last_name or scan.voice.subject):
        person = None  # It is not clear who "she" is.
    if scan.context.speaks_of_guess and scan.at(0, "(PERSON COLON)? CARD STOP* END"):
        role = Tag.GUESS  # "What did you guess?" "The 7D."
    voice, owner = scan.voice, scan.name(person) if person else None
    mention = Mention(scan.piece.line, scan.quote(start, end), role, owner, cards)
    mention.poster = voice.label or voice.sender or voice.subject
    mention.is_correction = scan.is_fixing or bool(person and scan.mention and scan.mention.is_correction)
    mention.is_correction |= bool(scan.at(end, "MARK* NOT (CARD|PART)"))
    _fill_in(scan, mention, person, start, at)
    if mention.role == Tag.HOLD and is_whole and _FROM_BEFORE.match(scan.piece.text, scan.tokens[at].end):
        mention.role = Tag.WON
    place = scan.tokens[at].start
    mention.is_earlier = bool(_EARLIER.search(scan.piece.text, max(place - 120, 0), place + 120))
    if not is_whole and not _is_partial_card(scan, mention, at, card_end):
        return None
    if scan.at(end, "MARK? SO (PERSON HOLD? WON IT | IT BE WON)"):  # "Not the 8C, since Ben won it".
        mention.role, mention.owner = Tag.WON, None
    elif has(lead, "NOT (BE|HOLD|WON|GUESS|COMMON|SO|FIX)* END") and not scan.at(end, "QUERY"):
        scan.pass_over(mention.text)
        scan.is_fixing |= bool(scan.at(end, "MARK* AND? MARK* CARD"))  # "Not 9H but 9D".
        return end
    scan.add(mention)
    scan.mention, scan.asked = mention, None
    scan.listing = scan.listing if has(lead, "OPEN [^CLOSE]* END") else mention.role
    if person and person.tag == Tag.NAME:
        scan.context.last_name = owner
        # In "Ana (7S) asked me", the name is wanted again.
        goes_on = scan.at(end, "MARK* (AND|THEY)* (ASK|GUESS|WON)")
        asks = scan.at(end, "MARK* (TO|BE? TERM|BE SELF)")
        is_apart = Tag.CARD not in scan.tags[:at] or scan.at(end, "CLOSE|COLON")
        if mention.role == Tag.HOLD and (goes_on or (asks and is_apart)) and not scan.piece.topic:
            scan.voice = voice._replace(subject=owner)
    return end


def _cards(scan: Scan, at: int) -> tuple[list[CardSet], int]:
    """The readings of the card that begins here, whole or in part, and where it ends."""
    run = scan.at(at, "CARD (MARK? OR MAYBE? CARD){0,12} | (PART|QUERY){1,9}")
    end = run.end() if run else at + 1
    if scan.tags[at] == Tag.CARD:
        # A slash parts a list of cards, but one player's "7S/8S" is a doubt.
        is_list = any(token.word == "/" for token in scan.tokens[at:end])
        end = at + 1 if is_list and not has(scan.lead(at), "(NAME|GUESS) MARK? END") else end
        return [CardSet(card) for token in scan.tagged.only(Tag.CARD, at, end) for card in token.value], end
    cards = reduce(CardSet.__and__, (token.value for token in scan.tagged.only(Tag.PART, at, end)), DECK)
    if scan.at(end, "CARD") and scan.tokens[end].value[0] in cards:
        return _cards(scan, end)
    if len(cards) == 13 and scan.mention and scan.mention.role == Tag.WON and scan.lead(at) == Tag.AND:
        rank = scan.mention.cards[0][0].rank  # "The fours of diamonds and clubs".
        return [cards.where(lambda card: card.rank == rank)], end
    shared = scan.at(end, "((PAUSE|AND)+ PART){0,12} (PAUSE|AND)+ <CARD>")  # "The 7 and 9 of hearts".
    if shared and len(cards) == 4 and " of " in (last := scan.tagged.token(shared)).word:
        cards = cards.where(lambda card: card.suit == last.value[0].suit)
    return [cards], end


def _role_before(scan: Scan, start: int, at: int) -> Tag | None:
    """What the words before a card say of it. As a rule the nearest word decides."""
    denial = shape(_NO_WINS).search(scan.tags, start, at)
    start = denial.end() if denial else start
    lead, cues = scan.tags[start:at], scan.tagged.only(_CUES, start, at)
    if has(lead, "(WORD|SAY) WON END") and cues[-1].word == "out":
        cues.pop()  # "I blurted out".
    if not cues:
        return Tag.REVEAL if has(lead, "(?<!PERSON) BE (FIX|IT)? END") and Tag.NAME not in lead else None
    last, said = cues[-1].tag, "".join(cue.tag for cue in cues)
    if any(cue.value == "unreal" for cue in cues[-3:-1]) and has(said, "SO HOLD? (GUESS|SAY|HOLD) END"):
        return Tag.SO  # "I should have guessed".
    if last != Tag.GUESS and has(lead, "WON [^HOLD SO SAY AND]* (SEE|SEATS|COLON) [^HOLD SO SAY]* END"):
        return Tag.WON  # "Won cards on the table:".
    if has(said, "^WON+ HOLD END") and not has(lead, "PERSON"):
        return Tag.WON  # "The won pile has".
    if has(said, "GUESS (SAY|SO|MAYBE)+ END") and not has(lead, "GUESS .* PERSON"):
        return Tag.GUESS
    if has(said, "^[^REVEAL]* (SO|MAYBE) HOLD END") and Tag.NAME not in lead:
        return Tag.SO
    if last == Tag.SO and has(lead, "SO .* NAME"):
        return None
    return {Tag.SEE: Tag.HOLD, Tag.SEATS: Tag.HOLD, Tag.MAYBE: Tag.SO}.get(last, last)


def _role_after(scan: Scan, end: int, has_owner: bool) -> tuple[Tag | None, int]:
    """What the words after a card say of it ("the AC and 2D were won"), and where they end."""
    others = "((OPEN NAME CLOSE)? (PAUSE|AND){0,2} (CARD|PART)){0,52}"
    pattern = _CUE_AFTER if has_owner else f"{others} {_CUE_AFTER} | (MARK|BE)* <WON> (?=PAUSE|CARD|AND)"
    found = Tag.WON in scan.tags[end : end + 120] or Tag.GUESS in scan.tags[end : end + 9]
    if not (cue := found and scan.at(end, pattern)):
        return None, end
    between = scan.tags[end : cue.start(cue.lastindex or 0)]
    if has(between, "PERSON|WORD" if has_owner else "PAUSE (PERSON|WORD)"):
        return None, end  # In "Ana 7S, Ben won", a new clause has begun.
    return scan.tagged.token(cue).tag, end if has(between, "CARD|PART") else cue.end()


def _owner_after(scan: Scan, at: int, end: int, role: Tag | None) -> tuple[Token | None, int]:
    """The person in "7S (Ana)", "7S on Ana" or "KH won by Ben", unless the next card is theirs."""
    link = "(MARK|TO|BY|BE|HOLD|WON|COMMON|WORD){0,4}"
    found = scan.at(end, link + "<NAME|SELF> (?!ASK|TERM|GUESS|BE|HOLD (CARD|PART)|SAY|TO|SEE) CLOSE?")
    if not found or (role == Tag.GUESS and Tag.SELF in found[0]):
        return None, end
    if not has(found[0], "OPEN .* CLOSE|BY"):
        has_next = scan.at(found.end(), "(COLON|HOLD|WON|PAUSE)? CARD")
        in_turn = "(CARD (MARK|TO)* (NAME|SELF) (MARK|AND|OR)*){1,26} (END|STOP)"
        alternates = scan.cards_come_first or (role != Tag.WON and scan.at(at, in_turn))
        is_labeled = not scan.cards_come_first and scan.at(0, "PERSON COLON CARD")
        if scan.names_come_first or is_labeled or (has_next and not alternates):
            return None, end
    scan.cards_come_first = not scan.names_come_first
    return scan.tagged.token(found), found.end()


def _fill_in(scan: Scan, mention: Mention, person: Token | None, start: int, at: int) -> None:
    """Give the card the role and the owner that its own words leave unsaid."""
    before, voice, lead, topic = scan.context.last, scan.voice, scan.tags[start:at], scan.topic
    is_past = any(token.value == "past" for token in scan.tokens[start:at])
    is_mine = person is not None and person.tag == Tag.SELF
    is_bare = not person and mention.role not in (Tag.HOLD, Tag.WON, Tag.GUESS)
    if scan.is_fixing and is_bare and isinstance(before, Mention):
        mention.role, mention.owner = before.role, before.owner
        mention.is_correction = not (before.role == Tag.GUESS and is_past)  # "Sorry, it was 9S" may reveal.
        before.cards = [] if before.role == Tag.WON else before.cards
        return
    is_first = not scan.mention and Tag.REVEAL not in lead
    if mention.role == Tag.REVEAL and topic in (Tag.HOLD, Tag.WON, Tag.GUESS) and is_first:
        mention.role = None
    inherited = scan.listing or _ROLE_UNDER.get(topic, topic)
    if inherited == Tag.GUESS and has(lead, "^OPEN END"):
        inherited = None  # "Guess 8S (8D was the other one)".
    if mention.role is None and is_mine and has(lead, "SELF .* WORD"):
        return  # "I pocketed the KH" may mean anything.
    if mention.role is None and person and (Tag.BE in lead or inherited not in (Tag.WON, Tag.GUESS, Tag.SAY)):
        mention.role = Tag.HOLD
    elif mention.role is None:
        mention.role, mention.is_inherited = inherited, bool(scan.listing or not scan.piece.topic)
    is_present = is_mine and not (is_past or topic or Tag.REVEAL in lead)
    if mention.role in (Tag.SO, Tag.REVEAL) and has(lead, "^[^IF GUESS]* NAME [^IF GUESS SELF]* END"):
        mention.role, mention.cards = Tag.HOLD, mention.cards + [DECK] * (Tag.MAYBE in lead)
    elif mention.role == Tag.HOLD and is_present and scan.context.last_asked:
        mention.role = Tag.SAY  # After the questions, "my card is the 8S" may be the guess.
    is_under_a_name = voice.subject and not (voice.label or voice.sender)
    if is_mine and is_under_a_name and (scan.piece.topic or mention.role == Tag.GUESS):
        mention.owner = None
    if mention.owner is None and mention.role in (Tag.GUESS, Tag.SAY, Tag.SO):
        subject = voice.subject if scan.mention and not is_mine else scan.row_subject
        mention.owner = voice.label or subject or voice.sender
    elif mention.owner is None and mention.role in (Tag.HOLD, None) and not scan.mention:
        opens_list = scan.at(0, "PERSON COLON CARD (?!PAUSE? CARD|MARK NAME CLOSE)")
        is_alone = (scan.tags.count(Tag.CARD) < 2 or opens_list) and Tag.SEE not in lead
        sender = voice.sender if at == 0 and not scan.context.last_asked else None
        if is_alone and (owner := voice.label or voice.subject or sender):
            mention.role, mention.owner = Tag.HOLD, owner


def _is_partial_card(scan: Scan, mention: Mention, at: int, end: int) -> bool:
    """Whether "red" or "a king" tells of a card. Most such words are reasoning, or mere numbers."""
    lead, context, cards, word = scan.lead(at), scan.context, mention.cards[0], scan.tokens[end - 1].word
    is_answered = scan.at(at, "PART (PART|MARK|OR|SAY|NAME){0,9} (QUERY|ANSWER)")
    if is_answered and has(lead, "ASK .* IF | BE (PERSON|WE)") and Tag.SO not in lead[-4:]:
        advice = "A question compares two cards, and this is about one alone. What was asked?"
        context.ledger.unclear(mention.line, scan.quote(scan.start, end), advice)
        scan.is_used, context.last = True, None
        return False
    if (
        not context.last_asked
        and (len(cards) == 13 or word.endswith("s"))
        and not has(lead, "NAME [^WE]? END")
    ):
        context.shared_part = cards  # "Everybody had hearts: Ana the 7, ...".
    if len(cards) <= 4 and word.endswith("s") and mention.role == Tag.HOLD and not context.last_asked:
        context.shared_part = cards  # "Both had eights, Tom hearts and Max diamonds".
        return False
    is_direct = has(lead, "(PERSON|GUESS|WON|^) (MARK|HOLD|BE|MAYBE|AND|NOT)* END")
    runs_on = scan.at(end, "SEE|COMMON|WORD|NAME (?!MARK* (CARD|PART|QUERY))|SELF|WE|TERM|ASK|ROUND")
    if not cards or runs_on or not (is_direct or scan.at(end, "(BE|HOLD)* WON")):
        return False
    if mention.role == Tag.WON and word.endswith("s") and len(cards) <= 4:  # "Both red kings".
        context.facts += [replace(mention, cards=[CardSet(card)]) for card in cards - cards[0]]
        mention.cards = [CardSet(cards[0])]
    if mention.role in (Tag.GUESS, Tag.WON):
        is_a_count = mention.role == Tag.WON and word.isdecimal()
        is_an_aside = mention.role == Tag.GUESS and scan.mention and Tag.GUESS not in lead
        return scan.tags[at] == Tag.PART and not (is_a_count or is_an_aside)
    if context.shared_part and len(cards & context.shared_part) == 1 and not context.last_asked:
        mention.cards = [cards & context.shared_part]
        context.ledger.assume(mention.line, mention.text, f"is the {mention.cards[0][0].symbol}")
    elif (
        len(cards) <= 13
        and mention.role == Tag.HOLD
        and not scan.topic
        and not _UNSURE.search(scan.piece.text)
    ):
        # The writer shows no doubt, so the rest of the card may be in words that the reader lacks.
        mention.cards += map(CardSet, cards)
    if Tag.NOT in lead[-2:] or scan.at(end, "OR|PAUSE PART END"):
        mention.cards = [DECK]
    is_listed = scan.topic in (Tag.HOLD, Tag.SEATS) or not (context.last_asked or Tag.SELF in lead[-2:])
    is_told = mention.owner != ME and Tag.SO not in lead and not scan.piece.sender
    return mention.role == Tag.HOLD and mention.owner is not None and (is_listed or is_told)


def _read_two_lists(scan: Scan, at: int) -> int | None:
    """As in "Ana, Ben and Cy had the 7S, 9D and 3C"."""
    if not (run := scan.at(at, "CARD ((PAUSE|AND|OR){0,2} CARD){1,25}")):
        return None
    names = shape(_SEVERAL + "(HOLD|BE|COLON|COMMON|GUESS)+ END").search(scan.tags, scan.start, at)
    names = names or scan.at(run.end(), f"OPEN? {_SEVERAL} (?=CLOSE|COMMON|STOP|END)")
    cards = scan.tagged.only(Tag.CARD, *run.span())
    persons = scan.tagged.only(PERSON, *names.span()) if names else []
    if not names or len(persons) != len(cards) or Tag.WON in scan.lead(at):
        return None
    role, end = Tag.GUESS if Tag.GUESS in names[0] else Tag.HOLD, max(names.end(), run.end())
    for person, card in zip(persons, cards, strict=True):
        text = scan.quote(min(names.start(), at), end)
        scan.add(Mention(scan.piece.line, text, role, scan.name(person), list(map(CardSet, card.value))))
    return end
