# ruff: noqa: E501
"""What each word or phrase means in notes. To teach the reader a new wording, add it here."""

import re
from enum import StrEnum
from functools import cache


class Tag(StrEnum):
    """The part that a word plays. A tag is one letter, so that a regular expression can match a run of them."""

    NAME = "N"
    SELF = "I"  # I, me, mine
    YOU = "U"
    THEY = "T"  # he, hers, their
    WE = "W"
    IT = "i"
    CARD = "C"  # a whole card
    PART = "c"  # part of one: red, a king, hearts
    TERM = "R"  # part of a relation: higher, same, suit
    ANSWER = "A"  # yes, no, or "I forget"
    NOT = "n"
    NONE = "z"
    BE = "b"
    ASK = "K"
    IF = "f"
    SAY = "D"
    HOLD = "H"
    SEE = "E"
    SEATS = "S"
    GUESS = "G"
    WON = "O"
    OUTCOME = "V"  # right, wrong
    REVEAL = "L"  # "it turned out"
    FIX = "X"  # "no wait"
    MAYBE = "M"
    SO = "Z"  # what follows is reasoning
    ROUND = "r"
    NUMBER = "9"
    AND = "a"
    OR = "o"
    TO = "t"  # to, vs, an arrow
    BY = "y"
    STOP = "s"
    PAUSE = "p"
    COLON = "k"
    QUERY = "q"
    OPEN = "u"
    CLOSE = "v"
    COMMON = "m"  # an ordinary word, which is nobody's name
    WORD = "w"  # any other word, which may be somebody's name
    FILLER = "x"  # dropped


PERSON = Tag.NAME + Tag.SELF + Tag.YOU + Tag.THEY
MARK = Tag.PAUSE + Tag.COLON + Tag.OPEN + Tag.CLOSE
_GROUPS = {"PERSON": f"[{PERSON}]", "MARK": f"[{MARK}]", "END": r"\Z"}


@cache
def shape(pattern: str) -> re.Pattern[str]:
    """A regular expression over tags, written with their names.

    >>> bool(shape("PERSON MARK* CARD END").match(Tag.NAME + Tag.COLON + Tag.CARD))
    True
    """
    return re.compile(
        re.sub("[A-Z]{2,}", lambda name: _GROUPS.get(name[0]) or Tag[name[0]], pattern).replace(" ", "")
    )


# Each entry lists phrases with commas between. "a/b c" stands for "a c" and "b c".
_TERMS = {
    "higher": "higher, greater, bigger, larger, >, gt, outrank/outranks/outranked, exceed/exceeds, hire, ⬆, ↑, 🔼, ▲",
    "lower": "lower, smaller, lesser, <, lt, ⬇, ↓, 🔽, ▼",
    ">=": "≥, ≧, ⩾, > =, ge/gte/geq, as high/big/large as, as high/big/large as or higher/above/bigger, or up/more/above/better",
    "<=": "≤, ≦, ⩽, < =, = <, le/lte/leq, as low/small as, as low/small as or lower/below/smaller, or less/below/under",
    "least": "at least, atleast",
    "most": "at most, atmost",
    "different": "different, diff, differ/differs/differed, opposite, ≠, ! =, unlike",
    "color": "color/colour/colors/colours/colored/coloured, col, clr, collar, red/black or black/red, "
    "red/black ⁄ black/red, red black, r ⁄ b, both red or both black, both black or both red, 🎨",
    "suit": "suit/suits/suite/suited, soot",
    "parity": "parity, parody, oddness, evenness, odd/even/odds/evens or/⁄/-/and even/odd/evens/odds/evenness, odd even, even odd, "
    "o ⁄ e, e ⁄ o, mod 2/two, divisibility by 2/two, divisibility, both odd/even or both even/odd, par",
}
_EVERYDAY_TERMS = {
    "higher": "above, over, more, beat/beats/beating, high, big, large, hi, better, stronger",
    "lower": "below, under, less, low, small, lo, beneath, weaker, lose/loses to",
    "same": "same, equal/equals, eq, = =, tie/tied/ties, match/matches/matched/matching, share/shares/shared, alike, "
    "identical, sme, smae, sane",
    "rank": "rank/ranks/ranked, number, value",
}
"""These are also said of other things ("same time next week?"), so alone they make no question."""

_PHRASES: dict[tuple[Tag, object], str] = {
    (Tag.SELF, "i"): "i, i will/may/shall",
    (Tag.SELF, "me"): "me, myself, self, moi, yours truly, note taker, note - taker, notetaker",
    (Tag.SELF, "mine"): "my, mine",
    (Tag.YOU, None): "you, your, yours, u, ur, urs",
    (Tag.THEY, "one"): "he, him, his, she, her, hers",
    (Tag.THEY, "any"): "they, them, their, theirs",
    (Tag.WE, None): "we, us, our, ours",
    (Tag.IT, None): "it, its, that, this",
    (
        Tag.ANSWER,
        True,
    ): "yes, y, yep/yeah/yea/yup/yeh/ya/yah/ye/yas/yess/yse/yus/yh/yeap/yip, aye, true, affirmative, "
    "si, oui, ja, nod/nods/nodded, thumbs up, uh huh, uh - huh, mhm, indeed, confirmed, positive, yeses, "
    "👍, ✅, ✓, ✔, ☑, √, 🟢, [ x ]",
    (
        Tag.ANSWER,
        False,
    ): "no, n, nope/nah/naw/nay/noo/nop/nein/non, false, negative, not true, thumbs down, noes, nos, "
    "shook his/her/their head/heads, head shake, headshake, 👎, ❌, ✗, ✘, ✖, ✕, ×, ❎, 🚫, ⛔, ☒, ☐, [ ]",
    (
        Tag.ANSWER,
        None,
    ): "idk, unknown, dunno, unsure, forgot/forget/forgotten, missing, missed it, no idea/clue/answer, "
    "not sure/recorded/known/noted/shown/visible, n ⁄ a, 🤷, do/did/can/could not know/remember/recall/hear/catch/see/note/write, "
    "hidden, unseen, illegible, inaudible, mystery, unanswered",
    (Tag.NOT, None): "not, never, neither, nor, ¬, instead of, rather than",
    (Tag.NONE, None): "none, nothing, nil, nobody, no one/cards/card/wins/winners/winner/won, noone",
    (Tag.BE, "now"): "am, is, are, be, do, does, r, being",
    (Tag.BE, "past"): "was, were, did, been",
    (Tag.ASK, None): "ask/asks/asked/asking/askd/aksed, question/questions/qn, turn, wondered/wonders, "
    "wanted/wants to know, checked/checks, queried/query, inquired/enquired",
    (Tag.IF, None): "if, whether, wether, weather",
    (
        Tag.SAY,
        None,
    ): "say/says/said/saying, answer/answers/answered/ans, reply/replies/replied, told/tells, response, "
    "responded, called/call/calls/calling, named, announced, declared",
    (
        Tag.HOLD,
        None,
    ): "has/have/had/having, hold/holds/held/holding, got, wearing/wears/wore, showing/shows/showed, "
    "dealt, drew, sporting",
    (
        Tag.SEE,
        None,
    ): "cards, hands, see/sees/saw/seen/seeing, can/could see, visible, in sight/view, foreheads, others, deal",
    (
        Tag.SEATS,
        None,
    ): "seats/seat/seating/seated, players, order, clockwise, table, playing/played with, lineup, people",
    (
        Tag.GUESS,
        None,
    ): "guess/guesses/guessed/guessing/gues/guss/geuss/gess/guessd/guest, final answer/call, final, "
    "go/goes/going/went/gone with/for, pick/picks/picked, chose/choose/choice, lock/locked/locking in, settled on, "
    "plumped/opted for, bet, shot, 🎯",
    (
        Tag.WON,
        None,
    ): "won/wonn, win/wins/winnings, out, gone, face up, face - up, faceup, removed, discard/discards/discarded, "
    "taken, claimed, banked, dead, retired, captured, collected, scored, trophy/trophies, aside, pile, off the table, "
    "not/longer in play/deck, not/longer in the deck/pack, no longer in, out of play, in front of him/her/them/me, 🏆",
    (Tag.OUTCOME, True): "right, correct/correctly, got/nailed it, spot/bang on, 🎉",
    (
        Tag.OUTCOME,
        False,
    ): "wrong/wrongly, incorrect, lost, miss/missed, not right/correct, got it wrong, no luck/win, "
    "did not win, did not get it",
    (
        Tag.REVEAL,
        None,
    ): "turned/turns out, turned/turns out to be, actual, real, really, reveal/revealed, true card, "
    "flipped, result, truth, outcome, turned it over, looked",
    (Tag.FIX, True): "no/oh wait, no/oh , wait, wait no, wait , no, wait, sorry, i mean/meant, meant, "
    "correction, corrected, oops/whoops/woops, typo, edit, scratch/strike/make that, make it, my bad/mistake, misread, misheard, "
    "miswrote, misspoke, mistake, changed/change/switched/switch/changing, should be/read/say, or rather, rather, update",
    (Tag.FIX, False): "actually, in fact",
    (
        Tag.MAYBE,
        None,
    ): "maybe, perhaps, probably, prob, possibly, might, think/thought/thinking, pretty sure, iirc, "
    "believe, reckon, ish, 🤔",
    (
        Tag.SO,
        None,
    ): "so, therefore, thus, hence, ∴, must, means/meaning, leaves/leaving, could, would, should, can, either, "
    "between, because/cos/cuz/bc, since, almost, nearly, knew/know, figured, deduced, narrowed/narrows, options, candidates, "
    "possible, possibilities, remaining, conclusion, has/had/have/got to be, gotta be, forced, only, why, rules/ruled out, "
    "was going/about to, was gonna, wanted to, tempted, considered, torn, wish, worked/work it out, worked/work/figured out",
    (Tag.ROUND, None): "next/new/another round/deal/hand",
    (Tag.AND, None): "and, &, +, then, but, also, plus, while, next",
    (Tag.OR, None): "or, ⁄",
    (
        Tag.TO,
        None,
    ): "to, vs/versus/v, vs ., ->, →, ⇒, ⟶, ➡, ➔, ➜, ➝, ⇨, about/abt, re, target, against, compared/compare/comparing, "
    "compared/relative to/with",
    (Tag.BY, None): "by, asker",
    (Tag.STOP, None): "., !, 。",
    (Tag.PAUSE, None): "-, ;, |, \t, 、, ،, ·, •, …",
    (Tag.COLON, None): ":, =",
    (Tag.QUERY, None): "?, ❓, ❔, ؟, question mark",
    (Tag.OPEN, None): "(, [, {",
    (Tag.CLOSE, None): "), ], }",
    (
        Tag.FILLER,
        None,
    ): "the, a, an, 's, card, than, as, of, with, from, in, on, at, for, um/umm/uh/uhh/er/erm/hmm/hm, like, just, "
    "ok/okay, oh, both, strictly, or not, own, one, some, already, still, again, too, well, lol, haha, comma, full stop, "
    "period, new line, forehead, head, as well, found/find out, out loud, left/right of, my/his/her/their left/right, "
    "to/on my/his/her/their/the left/right, opposite/across me, across from me, next to me, no way, first, second, "
    "earlier, previously, previous, prior, before, so far, last/previous/earlier/prior/this round/rounds/hand/time, yet",
    (Tag.COMMON, None): """
    < -, ! >, ! <, > >, < <, < >, able, after, afterwards, ago, ah, all, along, always, another, any, anybody, anyone, anything, anyway, apparently, around,
    away, back, bad, basically, best, bit, board, came, cheers, class, clue/clues, come, confident, course, damn, date, day,
    dealer, deck, definitely, done, down, during, each, else, end, ended, enough, etc, ever, every, everybody, everyone,
    everything, fact/facts, finally, fine, few, friend/friends, fun, game/games, gave, get/gets/getting, gg, give, go/goes/going/went,
    gonna, good, great, guys, ha, happened, hear/heard, hello, help, here, hey, home, how, however, info, into, keep/kept,
    kind, lap/laps, last, later, learned/learnt, left, let/lets, list, little, lmao, log, look, lot, luck/lucky, made/make, many, meanwhile, most,
    much, name/names, need, nice, night, note/notes, now, obviously, off, omg, once, other, overheard, person, play/played/playing,
    player, please/pls/plz, point/points, pretty, put, quick, quite, recap, remember, respectively, rest, round/rounds, rule/rules, sadly,
    sat/sit/sits/sitting, score, setup, side, somebody, someone, something, start/starts/started/starter, stuff, such, summary,
    sure, take/took, tell, thank/thanks/thx, there, these, thing/things, third, those, though, through, time/times, today,
    tonight, total, tried/try, type, ugh, until, up, used, verdict, very, want, way, week, what, when, where, which, who, whose, whole,
    without, wow, write/wrote, yay, yesterday, monday/tuesday/wednesday/thursday/friday/saturday/sunday, across, pm""",
}


def _spelled_out(phrases: str) -> list[tuple[str, ...]]:
    found = []
    for phrase in re.split(r"(?<! ),\s *", phrases.strip(" \n")):
        spellings: list[tuple[str, ...]] = [()]
        for choices in phrase.split(" "):
            words = [word.replace("⁄", "/") for word in choices.split("/")]
            spellings = [(*start, word) for start in spellings for word in words]
        found += spellings
    return found


MEANINGS: dict[tuple[str, ...], tuple[Tag, object]] = {
    (",",): (Tag.PAUSE, None),
    **{phrase: meaning for meaning, phrases in _PHRASES.items() for phrase in _spelled_out(phrases)},
    **{
        phrase: (Tag.TERM, term)
        for terms in (_TERMS, _EVERYDAY_TERMS)
        for term, phrases in terms.items()
        for phrase in _spelled_out(phrases)
    },
}
EVERYDAY = frozenset(phrase[0] for phrases in _EVERYDAY_TERMS.values() for phrase in _spelled_out(phrases))

OFTEN_MISTYPED = (
    *(
        "higher",
        "lower",
        "greater",
        "bigger",
        "smaller",
        "colour",
        "color",
        "parity",
        "different",
        "equal",
        "least",
    ),
    *("hearts", "spades", "diamonds", "clubs", "queen", "seven", "eight", "three"),
    *("guess", "guessed", "asked", "whether", "already", "answer", "overtime", "round"),
    *("suit", "same", "than", "mine", "card", "nope", "king", "jack"),
)
NOT_TYPOS = frozenset(
    {
        "lover",
        "tower",
        "power",
        "lowe",
        "slower",
        "flower",
        "mower",
        "loser",
        "loner",
        "party",
        "purity",
        "colon",
    }
    | {
        "night",
        "light",
        "fight",
        "sight",
        "tight",
        "weight",
        "height",
        "threw",
        "tree",
        "spaces",
        "shades",
        "hears",
    }
    | {
        "found",
        "sound",
        "pound",
        "bound",
        "ground",
        "wound",
        "last",
        "feast",
        "beast",
        "east",
        "steven",
        "sven",
    }
)
MISHEARD_RANKS = {"to": "two", "too": "two", "tree": "three", "for": "four", "ate": "eight", "sex": "six"}
"""What dictation writes before "of hearts"."""
