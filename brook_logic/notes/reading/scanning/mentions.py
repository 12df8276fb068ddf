"""From a card and its clause to a fact, with whatever the list, the heading or the chat adds."""

import re
from functools import reduce

from brook_logic.cards import DECK, CardSet
from brook_logic.notes.reading.facts import Listed, Mention
from brook_logic.notes.reading.lexicon import PERSON, Tag, has, shape
from brook_logic.notes.reading.scanning.context import EARLIER, Scan
from brook_logic.notes.reading.scanning.roles import Clause, clause_around
from brook_logic.notes.reading.tagging import NUMBERS
from brook_logic.notes.records import ME

_SEVERAL = "<((NAME|SELF) (PAUSE|AND|OR)+)+ (NAME|SELF)>"
_ROLE_UNDER: dict[Tag | None, Tag | None] = {Tag.SEATS: Tag.HOLD, Tag.ASK: None, Tag.COMMON: None}
# What follows a player's card may be about that player, as in "Ana 7S. Asked me ...".
_GOES_ON = "(MARK|STOP)* (AND|THEY|COMMON)* ASK | MARK* ((AND|THEY)* (GUESS|WON) | TO | BE? TERM | BE SELF)"
_IDLE = Tag.COMMON + Tag.WORD + Tag.ASK + Tag.REVEAL + Tag.WE + Tag.ANSWER
_COUNTS = {*NUMBERS, *map(str, NUMBERS.values())}
_FROM_BEFORE = re.compile(r"(?i) from (an? |the )?(earlier|previous|last|before|round)")
_UNSURE = re.compile(r"(?i)\?\s*([,;.]|$)|some|forg[eo]t|remember|n.t (sure|see|know|catch)|not sure|only")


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
    cards, card_end = _cards(scan, at)
    clause = clause_around(scan, at, card_end, is_whole=len(cards[0]) == 1)
    mention, lead, end = _mention(scan, clause, cards, at), scan.tags[clause.start : at], clause.end
    if len(cards[0]) != 1 and not _is_partial_card(scan, mention, at, card_end):
        return None
    if _is_a_mere_number(scan, mention, at):
        return None
    is_denied = has(lead, "NOT (BE|HOLD|WON|GUESS|COMMON|SO|UNREAL|FIX)* END") and not scan.at(end, "QUERY")
    if is_denied and not has(scan.tags[card_end:end], "SO .* WON"):  # But not "not the 8C, since Ben won it".
        scan.pass_over(mention.text)
        scan.is_fixing |= bool(scan.at(end, "MARK* AND? MARK* CARD"))  # "Not 9H but 9D".
        return end
    scan.add(mention)
    scan.mention, scan.asked, depth = mention, None, scan.depth(at)
    scan.listing = {outer: role for outer, role in scan.listing.items() if outer < depth} | {
        depth: mention.role
    }
    if not (clause.person and clause.person.tag == Tag.NAME and mention.role == Tag.HOLD) or scan.piece.topic:
        return end
    is_first = Tag.CARD not in scan.tags[:at] or scan.at(end, "CLOSE|COLON")
    if scan.at(end, "MARK* (AND|THEY)* ASK") or (
        is_first and not has(lead, "ASK|TO") and scan.at(end, _GOES_ON)
    ):
        scan.voice = scan.voice._replace(subject=mention.owner)
    if has(lead, "NAME OPEN END") and scan.at(end, "CLOSE [^CARD STOP ANSWER]{0,12} TERM") and end == at + 1:
        scan.start = clause.start  # "I asked Ana (7S) if ...": the question needs these words too.
        scan.retag(at, Tag.COMMON)
        return None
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
    # "The black 7S", and "the nine of, hang on, nine of spades".
    whole = scan.at(end, "(PAUSE? FIX PAUSE?)? <CARD>")
    if whole and (Tag.FIX in whole[0] or scan.tagged.token(whole).value[0] in cards):
        return _cards(scan, whole.start(1))
    before = scan.context.last
    is_alone = has(scan.lead(at), "(^|FIX) (PAUSE|SELF|IT|BE)* END") and scan.at(
        end, "END|PAUSE|CLOSE|STOP|FIX|NOT"
    )
    if scan.is_fixing and is_alone and isinstance(before, Mention) and len(cards) in (4, 13) and before.cards:
        kept = "rank" if len(cards) == 13 else "suit"  # "*spades" keeps the rank, and "*nine" the suit.
        cards = cards.where(lambda card: getattr(card, kept) == getattr(before.cards[0][0], kept))
    return [cards], end


def _mention(scan: Scan, clause: Clause, cards: list[CardSet], at: int) -> Mention:
    (start, end, role, person), context = clause, scan.context
    if scan.mention and person and role in (None, Tag.HOLD) and scan.at(0, "PERSON COLON CARD"):
        scan.voice = scan.voice._replace(label=None)  # It only opened a list of cards.
    if person and person.tag == Tag.YOU and role in (None, Tag.HOLD) and not context.last_asked:
        # "You had the 7S" is said to the one who wrote last, or to the reader of a letter.
        listener = scan.voice.listener or [*context.writers[:-1], context.greeted or "you"][0]
        context.listeners[scan.voice.sender or scan.voice.label] = listener
        scan.voice = scan.voice._replace(listener=listener)
    if person and person.tag == Tag.THEY:
        scan.recall(at)
    if person and person.tag == Tag.THEY and len(context.recent_but(ME)) != 1:
        person, role = None, role or Tag.HOLD  # It is not clear who "she" is.
        context.facts += [
            Listed(scan.piece.line, name, False) for name in context.recent_but(ME) if role == Tag.HOLD
        ]
    if (
        context.prompt
        and not scan.piece.topic
        and scan.at(scan.start, "(ANSWER MARK?)? SO? (IT BE)? (CARD (PAUSE|AND)*)+ (STOP|END)")
    ):
        role = context.prompt  # "What did you guess?" "The 7D."
    mention = Mention(scan.piece.line, scan.quote(start, end), role, person and scan.name(person), cards)
    mention.poster = scan.voice.label or scan.voice.sender or scan.voice.subject
    # In "Edit: for those asking, it turned out to be the 2H", the edit corrects nothing.
    scan.is_fixing &= len(re.findall(f"[{_IDLE}]", scan.lead(at).rpartition(Tag.FIX)[2])) < 3 and not has(
        scan.lead(at), "UNREAL"
    )
    mention.is_correction = scan.is_fixing or bool(person and scan.mention and scan.mention.is_correction)
    mention.is_correction |= bool(scan.at(end, "MARK* NOT (CARD|PART)"))
    mention.is_earlier = bool(EARLIER.search(scan.sentence(at)))
    before, is_past = context.last, any(token.value == "past" for token in scan.tokens[start:at])
    is_bare = len(cards[0]) == 1 and not (person or role in (Tag.HOLD, Tag.WON, Tag.GUESS))
    if scan.is_fixing and isinstance(before, Mention) and is_bare:
        mention.role, mention.owner = Tag.SAY if before.role == Tag.SO else before.role, before.owner
        mention.is_correction = not (before.role == Tag.GUESS and is_past)  # "Sorry, it was 9S" may reveal.
        before.cards = [] if before.role in (Tag.WON, Tag.SAY) else before.cards
    else:
        _fill_in_role(scan, mention, clause._replace(person=person), at, is_past)
        _fill_in_owner(scan, mention, clause._replace(person=person), at)
    return mention


def _fill_in_role(scan: Scan, mention: Mention, clause: Clause, at: int, is_past: bool) -> None:
    person, lead, topic = clause.person, scan.tags[clause.start : at], scan.topic
    is_mine = person is not None and person.tag == Tag.SELF
    if mention.role == Tag.REVEAL and topic in (Tag.HOLD, Tag.WON, Tag.GUESS):
        mention.role = Tag.REVEAL if scan.mention or Tag.REVEAL in lead else None
    outer = [role for depth, role in scan.listing.items() if depth <= scan.depth(at)]
    listed = [None, *(outer if outer or person else scan.listing.values())][-1]
    inherited = listed or _ROLE_UNDER.get(topic, topic)
    is_one_of_two = (scan.at(at, "CARD MARK? OR") or has(lead, "OR END")) and not (inherited or person)
    if (listed in (Tag.GUESS, Tag.SAY) and not person) or is_one_of_two:
        inherited = Tag.SO  # "Guess 8S (8D was the other one)".
    if mention.role is None and is_mine and has(lead, "SELF .* WORD"):
        mention.is_earlier = False  # "I pocketed the KH" may mean anything.
    elif (
        mention.role is None and person and (Tag.BE in lead or inherited not in (Tag.WON, Tag.GUESS, Tag.SAY))
    ):
        mention.role = Tag.HOLD
    elif mention.role is None:
        mention.role, mention.is_inherited = inherited, bool(listed or not scan.piece.topic)
    if mention.role in (Tag.SO, Tag.REVEAL) and has(
        lead, "^[^IF GUESS]* NAME [^IF GUESS SELF SAY UNREAL]* END"
    ):
        mention.role, mention.cards = Tag.HOLD, mention.cards + [DECK] * has(lead, "MAYBE [^COLON]* END")
    elif mention.role == Tag.HOLD and _FROM_BEFORE.match(scan.piece.text, scan.tokens[at].end):
        mention.role = Tag.WON
    elif mention.role == Tag.HOLD and is_mine and scan.context.last_asked:
        # After the questions, "my card is the 8S" may be the guess.
        mention.role = Tag.HOLD if is_past or topic or Tag.REVEAL in lead else Tag.SAY


def _fill_in_owner(scan: Scan, mention: Mention, clause: Clause, at: int) -> None:
    voice, is_mine = scan.voice, clause.person is not None and clause.person.tag == Tag.SELF
    is_under_a_name = voice.subject and not (voice.label or voice.sender)
    if is_mine and is_under_a_name and (scan.piece.topic or mention.role == Tag.GUESS):
        mention.owner = None  # Under Ana's name, "I guess" may be her words.
    if mention.owner is None and mention.role in (Tag.GUESS, Tag.SAY, Tag.SO):
        subject = voice.subject if scan.mention and not (is_mine or scan.asked) else scan.row_subject
        mention.owner = voice.label or subject or voice.sender
    elif mention.owner is None and mention.role in (Tag.HOLD, None) and not scan.mention:
        opens_list = scan.at(0, "PERSON COLON CARD (?!PAUSE? CARD|MARK NAME CLOSE)")
        is_alone = (scan.tags.count(Tag.CARD) < 2 or opens_list) and Tag.SEE not in scan.tags[
            clause.start : at
        ]
        sender = voice.sender if at == 0 and not scan.context.last_asked else None
        if is_alone and (owner := voice.label or voice.subject or sender):
            mention.role, mention.owner = Tag.HOLD, owner


def _is_a_mere_number(scan: Scan, mention: Mention, at: int) -> bool:
    """As in "Flat 4" and "Abby 8R", with no word for holding, and no list of cards around it."""
    before, token = scan.context.last, scan.tokens[at]
    is_in_list = (
        scan.topic
        or scan.context.shared
        or (isinstance(before, Mention) and before.role == Tag.HOLD)
        or Tag.CARD in scan.tags[at + 1 :]
    )
    is_vague = (
        token.tag in (Tag.CARD, Tag.PART) and len(token.value) == 4 and not scan.at(at + 1, "PART|QUERY|CARD")
    )
    return is_vague and mention.role in (Tag.HOLD, None) and not (is_in_list or has(scan.lead(at), "HOLD|BE"))


def _is_partial_card(scan: Scan, mention: Mention, at: int, end: int) -> bool:
    """Whether "red" or "a king" tells of a card. Most such words are reasoning, or mere numbers."""
    lead, context, cards = scan.lead(at), scan.context, mention.cards[0]
    is_answered = scan.at(at, "PART (PART|MARK|OR|SAY|NAME){0,9} (QUERY|ANSWER)")
    if is_answered and has(lead, "ASK .* IF | BE (PERSON|WE)") and Tag.SO not in lead[-4:]:
        advice = "A question compares two cards, and this is about one alone. What was asked?"
        context.ledger.unclear(mention.line, scan.quote(scan.start, end), advice)
        scan.is_used, context.last = True, None
        return False
    if (
        mention.role == Tag.SAY
        and has(lead, "^SELF? SAY END")
        and scan.at(end, "END|STOP")
        and context.last_asked
    ):
        mention.role = Tag.GUESS  # "Said the four."
        return len(cards) <= 13
    if (
        len(cards) in (4, 13)
        and scan.tokens[at].word[2:].endswith("s")
        and not (mention.owner or context.last_asked)
    ):
        context.shared = cards  # "Everybody had hearts", for the lines below.
    is_direct = has(lead, "(PERSON|GUESS|WON|^) (MARK|HOLD|BE|MAYBE|AND|NOT)* END")
    is_direct |= len(cards) == 13 and scan.piece.text.endswith(" of ", 0, scan.tokens[at].start)
    runs_on = scan.at(end, "SEE|COMMON|WORD|NAME (?!MARK* (CARD|PART|QUERY))|SELF|WE|IT|TERM|ASK|ROUND")
    runs_on = runs_on and not (
        scan.at(end, "WORD") and scan.piece.text.startswith(" of ", scan.tokens[at].end)
    )
    if not cards or runs_on or not (is_direct or scan.at(end, "(BE|HOLD)* WON")):
        return False
    if mention.role in (Tag.GUESS, Tag.WON):
        is_a_count = mention.role == Tag.WON and scan.tokens[end - 1].word in _COUNTS
        is_an_aside = mention.role == Tag.GUESS and scan.mention and Tag.GUESS not in lead
        return scan.tags[at] == Tag.PART and not (is_a_count or is_an_aside)
    if context.shared and len(cards & context.shared) == 1 and mention.owner and not context.last_asked:
        mention.cards = [cards & context.shared]
        context.ledger.assume(mention.line, mention.text, f"is the {mention.cards[0][0].symbol}")
    elif Tag.NOT in lead[-2:] or scan.at(end, "OR|PAUSE PART END"):
        mention.cards = [DECK]
    elif len(cards) <= 13 and not (
        scan.topic == Tag.SEATS or scan.piece.topic or _UNSURE.search(scan.piece.text)
    ):
        # The writer shows no doubt, so the rest of the card may be in words that the reader lacks.
        mention.cards += map(CardSet, cards)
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
