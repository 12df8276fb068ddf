"""From a card and its clause to a fact, with whatever the list, the heading or the chat adds."""

import re
from functools import reduce

from brook_logic.cards import DECK, CardSet
from brook_logic.notes.reading.facts import Listed, Mention
from brook_logic.notes.reading.lexicon import PERSON, Tag, has, shape
from brook_logic.notes.reading.scanning.context import EARLIER
from brook_logic.notes.reading.scanning.partials import is_a_mere_number, tells_of_a_card
from brook_logic.notes.reading.scanning.roles import Clause, clause_around
from brook_logic.notes.reading.scanning.scan import Scan
from brook_logic.notes.records import ME

_SEVERAL = "<((NAME|SELF) (PAUSE|AND|OR)+)+ (NAME|SELF)>"
_HAD = "WORD{0,3} (HOLD|BE|COLON|COMMON|GUESS)+ PAUSE? END"
_ROLE_UNDER: dict[Tag | None, Tag | None] = {Tag.SEATS: Tag.HOLD, Tag.ASK: None, Tag.COMMON: None}
# What follows a player's card may be about that player, as in "Ana 7S. Asked me ...".
_GOES_ON = (
    "(MARK|STOP)* (AND|THEY|COMMON)* ASK | MARK* ((AND|THEY)* (GUESS|WON) | TO PERSON | BE? TERM | BE SELF)"
)
_IDLE = re.compile(f"[{Tag.COMMON + Tag.WORD + Tag.ASK + Tag.REVEAL + Tag.WE + Tag.ANSWER}]")
_DENIED = "NOT (BE|HOLD|WON|GUESS|COMMON|SO|UNREAL|FIX)* END"
_ONLY_CARDS = "ANSWER? MARK? SO? (IT BE)? (CARD (PAUSE|AND)*)+ COMMON? (STOP|END)"
_ANOTHERS = "^[^IF GUESS]* NAME [^IF GUESS SELF SAY UNREAL]* END"  # I think Ana's was
_FROM_BEFORE = re.compile(r"(?i) from (an? |the )?(earlier|previous|last|before|round)")


def read_card(scan: Scan, at: int) -> int | None:
    if scan.tokens[at].word.isdecimal() and scan.at(at + 1, "PART PART PART"):
        return None  # A row of numbers.
    if end := _read_two_lists(scan, at):
        return end
    cards, card_end = _cards(scan, at)
    clause = _with_pronouns_settled(scan, clause_around(scan, at, card_end, len(cards[0]) == 1), at)
    mention, lead, end = _mention(scan, clause, cards, at), scan.tags[clause.start : at], clause.end
    is_a_card = len(cards[0]) == 1 or tells_of_a_card(scan, mention, at, card_end)
    if not is_a_card or is_a_mere_number(scan, mention, at):
        return None
    is_won = has(scan.tags[card_end:end], "SO .* WON")  # "Not the 8C, since Ben won it".
    if has(lead, _DENIED) and not (is_won or scan.at(end, "QUERY")):
        scan.pass_over(mention.text)
        scan.is_fixing |= bool(scan.at(end, "MARK* AND? MARK* CARD"))  # "Not 9H but 9D".
        return end
    scan.add(mention)
    scan.mention, scan.asked, depth = mention, None, scan.depth(at)
    scan.listing = {outer: role for outer, role in scan.listing.items() if outer < depth}
    scan.listing[depth] = mention.role
    is_shown = clause.person and clause.person.tag == Tag.NAME and mention.role == Tag.HOLD
    return _keep_holder_in_mind(scan, clause, at) if is_shown and not scan.piece.topic else end


def _keep_holder_in_mind(scan: Scan, clause: Clause, at: int) -> int | None:
    """A question that follows a player's card may need the name again."""
    lead, end = scan.tags[clause.start : at], clause.end
    is_first = (Tag.CARD not in scan.tags[:at] or scan.at(end, "CLOSE|COLON")) and not has(lead, "ASK|TO")
    if scan.mention and (scan.at(end, "MARK* (AND|THEY)* ASK") or (is_first and scan.at(end, _GOES_ON))):
        scan.voice = scan.voice._replace(subject=scan.mention.owner)
    if has(lead, "NAME OPEN END") and scan.at(end, "CLOSE [^CARD STOP ANSWER]{0,12} TERM") and end == at + 1:
        scan.start = clause.start  # "I asked Ana (7S) if ..." is scanned again, without the card.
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
    link = "PAUSE? FIX PAUSE?" + " | PAUSE" * has(scan.lead(at), "GUESS END")
    whole = scan.at(end, f"({link})? <CARD>")
    if whole and (Tag.FIX in whole[0] or scan.tagged.token(whole).value[0] in cards):
        return _cards(scan, whole.start(1))
    before, is_alone = scan.context.last, has(scan.lead(at), "(^|FIX) (PAUSE|SELF|IT|BE)* END")
    is_half = len(cards) in (4, 13) and is_alone and scan.at(end, "END|PAUSE|CLOSE|STOP|FIX|NOT")
    if scan.is_fixing and is_half and isinstance(before, Mention) and before.cards:
        kept = "rank" if len(cards) == 13 else "suit"  # "*spades" keeps the rank, and "*nine" the suit.
        cards = cards.where(lambda card: getattr(card, kept) == getattr(before.cards[0][0], kept))
    return [cards], end


def _with_pronouns_settled(scan: Scan, clause: Clause, at: int) -> Clause:
    context, person, is_held = scan.context, clause.person, clause.role in (None, Tag.HOLD)
    if person and is_held and scan.mention and scan.at(0, "PERSON COLON CARD"):
        scan.voice = scan.voice._replace(label=None)  # It only opened a list of cards.
    if person and person.tag == Tag.YOU and is_held and not context.last_asked:
        # "You had the 7S" is said to the one who wrote last, or to the reader of a letter.
        listener = scan.voice.listener or [*context.writers[:-1], context.greeted or "you"][0]
        context.listeners[scan.voice.sender or scan.voice.label] = listener
        scan.voice = scan.voice._replace(listener=listener)
    if person and person.tag == Tag.THEY:
        scan.recall(at)
        if len(names := context.recent_but(ME)) != 1:  # It is not clear who "she" is, but all of these play.
            context.facts += [Listed(scan.piece.line, name, False) for name in names if is_held]
            return clause._replace(person=None, role=clause.role or Tag.HOLD)
    return clause


def _mention(scan: Scan, clause: Clause, cards: list[CardSet], at: int) -> Mention:
    (start, end, role, person), before = clause, scan.context.last
    if scan.context.prompt and not scan.piece.topic and scan.at(scan.start, _ONLY_CARDS):
        role = scan.context.prompt  # "What did you guess?" "The 7D."
    mention = Mention(
        scan.piece.line, scan.quote(start, end), role, scan.name(person) if person else None, cards
    )
    mention.poster = scan.voice.label or scan.voice.sender or scan.voice.subject
    mention.is_earlier = bool(EARLIER.search(scan.sentence(at)))
    # In "Edit: for those asking, it turned out to be the 2H", the edit corrects nothing.
    since_the_fix = scan.lead(at).rpartition(Tag.FIX)[2]
    is_idle = len(_IDLE.findall(since_the_fix)) >= (2 if Tag.ASK in since_the_fix else 3)
    scan.is_fixing &= not is_idle and Tag.UNREAL not in scan.lead(at)
    goes_on_fixing = person and scan.mention and scan.mention.is_correction
    mention.is_correction = bool(scan.is_fixing or goes_on_fixing or scan.at(end, "MARK* NOT (CARD|PART)"))
    is_past = any(token.value == "past" for token in scan.tokens[start:at])
    is_bare = len(cards[0]) == 1 and not (person or role in (Tag.HOLD, Tag.WON, Tag.GUESS))
    if scan.is_fixing and isinstance(before, Mention) and is_bare:
        mention.role, mention.owner = Tag.SAY if before.role == Tag.SO else before.role, before.owner
        mention.is_correction = not (before.role == Tag.GUESS and is_past)  # "Sorry, it was 9S" may reveal.
        before.cards = [] if before.role in (Tag.WON, Tag.SAY) else before.cards
    else:
        _fill_in_role(scan, mention, clause, at, is_past)
        _fill_in_owner(scan, mention, clause, at)
        mention.is_earlier |= _follows_wins(scan, mention, at)
    return mention


def _follows_wins(scan: Scan, mention: Mention, at: int) -> bool:
    """Whether a card with no role comes straight after talk of won cards, before any question."""
    before, lead = scan.context.last, scan.tags[:at].rpartition(Tag.STOP)[2]
    if mention.owner or scan.context.last_asked or mention.role not in (None, Tag.SO, Tag.REVEAL):
        return False
    if has(lead, "^[^NONE]* WON [^NONE NAME]* END"):
        return True
    if not isinstance(before, Mention) or (scan.piece.after_gap and not scan.mention):
        return False
    was_won = before.role == Tag.WON or (before.is_earlier and not before.owner)
    return was_won and not has(scan.lead(at), "PERSON|WORD")


def _inherited_role(scan: Scan, clause: Clause, at: int) -> tuple[Tag | None, bool]:
    """The role of the cards before it in a list, or of the heading, and whether it was a list."""
    outer = [role for depth, role in scan.listing.items() if depth <= scan.depth(at)]
    listed = [None, *(outer if outer or clause.person else scan.listing.values())][-1]
    role, before = listed or _ROLE_UNDER.get(scan.topic, scan.topic), scan.context.last
    is_one_of_two = scan.at(at, "CARD MARK? OR") or has(scan.lead(at), "OR END")
    follows_no = has(scan.tags[:at], "^(ANSWER|OUTCOME) (STOP|PAUSE)* END") and isinstance(before, Mention)
    if not clause.person and (listed in (Tag.GUESS, Tag.SAY) or (not role and (is_one_of_two or follows_no))):
        return Tag.SO, bool(listed)  # "Guess 8S (8D was the other one)", "8S or 8D", "Nope. 8D".
    return role, bool(listed)


def _fill_in_role(scan: Scan, mention: Mention, clause: Clause, at: int, is_past: bool) -> None:
    person, lead, topic = clause.person, scan.tags[clause.start : at], scan.topic
    is_mine, (inherited, is_listed) = person and person.tag == Tag.SELF, _inherited_role(scan, clause, at)
    opens_a_list = topic in (Tag.HOLD, Tag.WON, Tag.GUESS) and not (scan.mention or Tag.REVEAL in lead)
    if mention.role == Tag.REVEAL and opens_a_list:
        mention.role = None  # Under "Won:", "it was the 7S" reveals nothing.
    is_held = person and (Tag.BE in lead or inherited not in (Tag.WON, Tag.GUESS, Tag.SAY))
    if mention.role is None and is_mine and has(lead, "SELF .* WORD"):
        mention.is_earlier = False  # "I pocketed the KH" may mean anything.
    elif mention.role is None and is_held:
        mention.role = Tag.HOLD
    elif mention.role is None:
        mention.role, mention.is_inherited = inherited, is_listed or not scan.piece.topic
    if mention.role in (Tag.SO, Tag.REVEAL) and has(lead, _ANOTHERS):
        mention.role = Tag.HOLD
        mention.cards = [*mention.cards, DECK] if has(lead, "MAYBE [^COLON]* END") else mention.cards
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
        is_alone = scan.tags.count(Tag.CARD) < 2 or scan.at(
            0, "PERSON COLON CARD (?!PAUSE? CARD|MARK NAME CLOSE)"
        )
        sender = voice.sender if at == 0 and not scan.context.last_asked else None
        owner = voice.label or voice.subject or sender
        if owner and is_alone and Tag.SEE not in scan.tags[clause.start : at]:
            mention.role, mention.owner = Tag.HOLD, owner


def _read_two_lists(scan: Scan, at: int) -> int | None:
    """As in "Ana, Ben and Cy had the 7S, 9D and 3C"."""
    if not (run := scan.at(at, "CARD ((PAUSE|AND|OR){0,2} CARD){1,25}")):
        return None
    names = shape(_SEVERAL + _HAD).search(scan.tags, scan.start, at)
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
