"""Whose two cards a question compares. One is its asker's, and that settles most pronouns."""

from brook_logic.cards import CardSet
from brook_logic.notes.reading.facts import UNSAID, Pair, Side
from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.scanning.context import PRONOUNS, Voice
from brook_logic.notes.reading.scanning.scan import Scan
from brook_logic.notes.reading.scanning.wording import Wording
from brook_logic.notes.reading.tokens import Token
from brook_logic.notes.records import ME

Parties = tuple[str, str | None]
"""Who asks, and who is asked if the words or the layout say."""

_OTHER = "\1"


def players_in(scan: Scan, wording: Wording) -> tuple[list[Pair], str | None]:
    """Each pair that the question may compare, and its asker if that is sure."""
    if scan.asked and not wording.persons:
        return list(scan.asked.pairs), scan.asked.asker  # "..., and then same colour? no"
    if not wording.asker:
        scan.recall(scan.start + len(wording.lead))
        _drop_a_false_heading(scan, wording)
    parties = _parties(scan, wording)
    pairs = list(dict.fromkeys(pair for one in parties for pair in _pairs(scan, wording, *one)))
    asker, left, voice = parties[0][0], wording.left, scan.voice
    is_named = wording.asker and wording.asker.tag == Tag.NAME
    if is_named and left and left.word in PRONOUNS and not wording.addressee:
        scan.context.pronouns[asker] = PRONOUNS[left.word]
    # In my own message, "Ana > me" is still Ana's question. "Is Ana higher than me?" may be either's.
    is_voiced = voice.label or voice.subject or (voice.sender and not wording.lead.startswith(Tag.NAME))
    is_mine = wording.right and wording.right.value == "mine"
    is_attributed = wording.asker or is_voiced or not left or (is_mine and wording.lead.startswith(Tag.BE))
    if len(parties) == 1 and is_attributed and asker in pairs[0]:
        return pairs, asker
    is_sure = len(parties) == 1 and not is_mine and not has(wording.lead, "BE NAME | PERSON AND PERSON")
    return pairs, first if is_sure and isinstance(first := pairs[0][0], str) else None


def _drop_a_false_heading(scan: Scan, wording: Wording) -> None:
    """Under "Ana 7S", "am I higher than Ana?" shows that the questions below are not hers."""
    subject, left = scan.context.heading.subject, wording.left
    if (
        subject
        and subject == _named(wording.right)
        and not scan.voice.label
        and (not left or left.value == "i")
    ):
        scan.context.heading, scan.voice = Voice(), scan.voice._replace(subject=scan.row_subject)


def _parties(scan: Scan, wording: Wording) -> list[Parties]:
    voice, askers = scan.voice, _askers(scan, wording)
    if wording.addressee:
        return [(asker, one) for asker in askers for one in _addressees(scan, wording.addressee, asker)]
    if wording.hailed:
        return _with_hailed(scan, wording, wording.hailed.value)
    heading, name = scan.context.heading, voice.label or voice.subject or ME
    is_about_two = wording.asker or _named(wording.left) or (wording.right and wording.right.tag != Tag.YOU)
    if voice.label not in (None, ME) and heading.is_asking and heading.subject == ME and not is_about_two:
        return [(ME, name)]  # "Ana: higher?" under "My questions".
    is_attributed = Tag.ASK in wording.lead or heading.is_asking or scan.piece.topic or voice.target
    if name != ME and not (wording.persons or is_attributed):
        return [(ME, name), (name, ME)]  # "Ana: higher?"
    return [(asker, voice.target) for asker in askers]


def _with_hailed(scan: Scan, wording: Wording, name: str) -> list[Parties]:
    """In "Ana, same suit?" she may ask or be asked. Whatever else is known of the two settles which."""
    voice, left, right = scan.voice, wording.left, wording.right
    if voice.target == ME:
        return [(name, ME)]
    is_voiced = voice.label or voice.subject or (voice.sender and not right)
    has_comma = scan.piece.text.startswith(", ", scan.tokens[scan.start].end)
    is_vocative = has_comma or has(wording.lead, "^NAME BE")
    if name != voice.speaker and (is_voiced or (is_vocative and right and right.tag == Tag.YOU)):
        return [(voice.speaker, name)] if not right or right.tag != Tag.NAME or left else [(name, None)]
    if right and not (is_vocative and left and left.tag == Tag.SELF):
        return [(name, None)]
    return [(name, voice.narrator(name)), (voice.narrator(name), name)]


def _askers(scan: Scan, wording: Wording) -> list[str]:
    token, speaker, before = wording.asker, scan.voice.speaker, scan.asked
    if token:
        return scan.context.meant_by(token, ME) if token.tag == Tag.THEY else [scan.name(token)]
    is_told = wording.left is not None and wording.left.tag == Tag.THEY
    is_put_to_me = wording.addressee is not None and wording.addressee.tag == Tag.SELF
    if before and before.asker and before.asker != speaker and Tag.NAME not in wording.lead:
        is_same_voice = before.asker == ME or Tag.SELF not in wording.lead
        is_about_me = not wording.left and wording.right is not None and wording.right.value == "me"
        if is_told or is_put_to_me or is_about_me or (Tag.AND in wording.lead[:3] and is_same_voice):
            return [before.asker]  # "Ana asked me ..., and later whether she was lower".
        if not (wording.left or wording.addressee or scan.has_left_me_out):
            return [before.asker, speaker]
    scan.has_left_me_out |= not before and not wording.left
    if is_put_to_me and speaker == ME:
        return scan.context.recent_but(ME) or [UNSAID]  # "Ana had the 7S. Asked me ...".
    return [speaker]


def _addressees(scan: Scan, token: Token, asker: str) -> list[str]:
    if token.tag == Tag.THEY:
        return scan.context.meant_by(token, asker)
    return [scan.voice.narrator(asker) if token.tag == Tag.SELF else scan.name(token)]


def _pairs(scan: Scan, wording: Wording, asker: str, addressee: str | None) -> list[Pair]:
    voice, left, right = scan.voice, wording.left, wording.right
    narrator, tags = voice.narrator(asker), [side and side.tag for side in (left, right)]
    is_told = Tag.THEY in tags or (Tag.IF in wording.lead and asker != voice.label)
    # Told of somebody else, as in "Ana asked if she was ...", "me" is the teller and "she" the asker.
    is_reported = is_told and asker not in (ME, voice.sender)

    def side(token: Token | None, facing: Token | None) -> Side | None:
        named = _named(facing)
        if token is None or token.tag == Tag.WE:
            return None
        if token.tag == Tag.YOU:
            return asker if asker == voice.listener and is_reported else _OTHER
        if token.tag == Tag.THEY:
            is_second = named == asker or (token is right and tags[0] == Tag.THEY)
            is_second |= bool(facing and facing.tag == Tag.SELF and not is_reported)
            return _OTHER if asker in (ME, voice.sender) or is_second else asker
        if token.tag == Tag.SELF:
            faces_asker = named == asker or (token is right and tags[0] in (None, Tag.SELF, Tag.WE))
            return narrator if is_reported or faces_asker else asker
        return _named(token)

    first, second = side(left, right), side(right, left)
    first = first or (_OTHER if second == asker else asker)
    second = second or (_OTHER if first == asker else asker)
    pairs = [(first, second)]
    is_bare_me = left and left.value == "me" and Tag.BE not in wording.lead
    is_third = set(tags) == {Tag.SELF, Tag.NAME} and asker not in (
        ME,
        voice.sender,
        _named(left),
        _named(right),
    )
    if is_third and (is_reported or is_bare_me):
        # "Ana asked if I was higher than Ben", and "Ana: me > Ben", may quote her or not.
        pairs = [(one, second) if tags[0] == Tag.SELF else (first, one) for one in (asker, narrator)]
    is_told_to_me = tags == [Tag.THEY, Tag.SELF]
    if addressee and left and is_told_to_me and _may_be_the_addressee(scan, left, asker, addressee):
        pairs += [(addressee, narrator), (addressee, asker)]
    if tags == [Tag.NAME, None] and first != asker and not has(wording.lead, "BE|IF|ASK"):
        # "Ana higher? yes" is about her card under "They asked me", and about mine under "I asked".
        hers: list[Pair] = [(first, asker)]
        mine: list[Pair] = [(asker, first)]
        pairs = hers if voice.target == ME else mine if scan.context.heading.is_asking else mine + hers
    others = [addressee] if addressee else _others(scan, wording, asker, is_reported)
    return [(one if a == _OTHER else a, one if b == _OTHER else b) for a, b in pairs for one in others]


def _may_be_the_addressee(scan: Scan, pronoun: Token, asker: str, addressee: str) -> bool:
    """As in "Ana asked Ben if his was lower than mine", where Ben has been "he", or Ana "she"."""
    kind, known = PRONOUNS.get(pronoun.word), scan.context.pronouns
    return bool(kind) and known.get(asker) != kind and (asker in known or known.get(addressee) == kind)


def _others(scan: Scan, wording: Wording, asker: str, is_reported: bool) -> list[str]:
    """Who is asked, where neither the words nor the layout name them."""
    voice, before = scan.voice, scan.asked
    tags = {side.tag for side in (wording.left, wording.right) if side}
    if Tag.YOU in tags and voice.listener not in (None, asker) and (is_reported or asker == voice.speaker):
        return [voice.listener or UNSAID]
    pronouns = [side for side in (wording.left, wording.right) if side and side.tag == Tag.THEY]
    if pronouns and not is_reported:
        return scan.context.meant_by(pronouns[0], asker)
    if before and asker in before.pairs[0] and not wording.asker and len(before.pairs) == 1:
        return [str(side) for side in before.pairs[0] if side != asker] or [UNSAID]
    if Tag.WE in tags and is_reported:
        return [voice.narrator(asker)]
    if asker == ME:  # Under Ana's name, or in a paragraph about her alone.
        named = {voice.subject or token.value for token in scan.tagged.only(Tag.NAME)} or {voice.subject}
        return [name for name in named - {None, ME} if len(named) == 1] or [UNSAID]
    return [UNSAID]


def _named(token: Token | None) -> Side | None:
    if token and token.tag == Tag.CARD:
        return CardSet(token.value)[0]
    return str(token.value) if token and token.tag in (Tag.NAME, Tag.WORD) else None
