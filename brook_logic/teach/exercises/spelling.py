"""From a number as a student types it to tokens, with one spelling for each symbol.

Where a spelling can mean two things, `way` chooses, and the caller tries every way.
"""

import re
import unicodedata

from brook_logic.teach.exercises.ways import Way

_RAISED = "⁰¹²³⁴-⁹"
_SPELLINGS = {
    r"\\d?frac\{([^{}]*)\}\{([^{}]*)\}": r"((\1)/(\2))",
    r"\\left|\\right|[$`\"“”]|\\(?=[a-z%])": "",
    r"[\[{]": "(",
    r"[\]}]": ")",
    r"\b(?:math|np|numpy)\.log ?\(": "mathlog(",
    r"\b(?:math|np|numpy|sympy|sp|fractions)\.": "",
    r"\b(?:(?:chances?|times?) )?(?:in|out of)\b": "in",
    r"\*\*|to the power(?: of)?": "^",
    r"[×✕✖∗⋅∙•]\ufe0f?|\btimes\b|\bcdot|multiplied by": "*",
    r"[÷⁄∕]|\bover\b|divided by": "/",
    r"[−–—‐]|\bminus\b|\bnegative\b": "-",
    r"\bplus\b": "+",
    r"√|square root of": "sqrt",
    r"per ?cent\b|pct\b|٪": "%",
    r"٫": ".",
    r"[≈≃≅~]|=>|->|→|\bequals\b": "=",
    r"\b(?:ld|lb)(?![a-z])": "log2 ",
    r"\blog ?(?:_\((2|10)\)|_(2|10)|(?:to )?(?:the )?base (2|10))": r"log\1\2\3 ",
    r"\blog (2|10)(?= ?\(| [0-9])": r"log\1",
    r"\b(log2|log10|log|ln) +of\b": r"\1",
    r"(\.[0-9]*)([0-9])(?: ?recurring| ?repeating|[\u0304\u0305\u0307])": r"\1" + r"\2" * 14,
}
# Words that leave the answer what it is. "Not", "or", "almost" and "at least" do not, and are refused.
_HEDGE = (
    r"about|approx(?:imately)?|roughly|around|circa|ca|maybe|perhaps|probably|exactly|just|only|so|then"
    r"|i (?:think|guess|believe|got|get|have|make it)|i(?:['’]d| would) say|on average|in (?:all|total)"
)
_LEAD_IN = r"it['’]?s|it|there|is|are|the|my|answer|ans|chance|probability|um+|hm+"
_UNIT = (
    r"(?:bit|shannon|card|world|candidate|deal|pair|answer|question|player|game|peanut|way|heap|coin|code"
    r"|row|round|chance|weighing)s?|guess(?:es)?|possibilit(?:y|ies)|possible|probability|left|remaining"
    r"|total|of information|per (?:question|answer|ticket|game|round)"
)
_ROUNDING = r"or so|-?ish|rounded|(?:to |(?<=[ (]))[0-9] ?(?:d\.?p\.?|s\.?f\.?|decimal places)"
_AFTERWORD = f"{_HEDGE}|{_UNIT}|{_ROUNDING}"
_OPENING = re.compile(rf"^(?:(?:{_HEDGE}|{_LEAD_IN})(?![a-z])(?:[.,:](?![0-9]))? ?)+")
_CLOSING = re.compile(rf"(?:(?<![a-z])(?:{_AFTERWORD})|\((?:{_AFTERWORD})\)|[ ?.;,]|(?<=[a-z])!)$")
# "H =", "answer:" or "P(odd | higher than 7) =", but not "P(52, 5) =".
_LABEL = re.compile(r"^(?!log|ln|lg|sqrt|not\b)(?:[a-z][a-z_ ]*|[a-z]+ ?[(\[][^=0-9][^=]*[)\]] ?)[=:≈]")

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth"
_NUMBER_WORDS = {
    **{word: value for value, word in enumerate(_SMALL.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
}
_PART_WORDS = {word: value for value, word in enumerate(_PARTS.split(), 2)} | {"fourth": 4, "sixteenth": 16}

_STARTS = r"(?<![0-9.,])(?<!log)"
_TOKEN = re.compile(r"log(?:2|10)(?![0-9.])|[a-z]+|(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?|\S")


def sides(text: str) -> list[str]:
    """What stands between the equals signs, without a label, hedging words or a unit.

    >>> sides("P(heart) = 12 ÷ 48, about 25 percent?")
    ['12 / 48', '25 %']
    """
    text = _LABEL.sub("", _in_digits(_symbols(text)))
    for spelling, symbol in _SPELLINGS.items():
        text = re.sub(spelling, symbol, text)
    parts = re.split(r"=|,? (?:which|that) is |,? (?:so|about|approx|roughly)\b\.? ?(?=[0-9.])", text)
    return [side for side in map(_bare, parts) if side]


def _symbols(text: str) -> str:
    # NFKC alone would turn 2³ into 23, 1½ into 11/2, and log₂3 into log23.
    text = re.sub(
        f"([{_RAISED}]+)(?=[⁄/][₀-₉])", lambda top: " " + unicodedata.normalize("NFKC", top[0]), text
    )
    text = re.sub(f"⁻?[{_RAISED}]+", r"^\g<0>", text)
    text = re.sub("(?i)(log)([₀-₉]+)", r"\1\2 ", text)
    text = re.sub("(?i)(?:(?<![0-9])(?<!log)([0-9]+) ?)?([¼-¾⅐-⅞])", _with_fraction, text)
    text = unicodedata.normalize("NFKC", text).lower()
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    return " ".join(re.sub("[\u200b-\u200f\u2060\ufeff]", "", text).split())


def _with_fraction(found: re.Match[str]) -> str:
    return f"({found[1]}+{found[2]})" if found[1] else f"({found[2]})"


def _in_digits(text: str) -> str:
    def number(found: re.Match[str]) -> str:
        return str(sum(_NUMBER_WORDS[word] for word in re.split("[- ]", found[0])))

    units, tens = "|".join(_SMALL.split()[1:10]), _TENS.replace(" ", "|")
    text = re.sub(rf"\b(?:(?:{tens})[- ](?:{units})|{'|'.join(_NUMBER_WORDS)})\b", number, text)
    return re.sub(
        rf"\b(?:(?:([0-9]+)|an?)[- ])?({'|'.join(_PART_WORDS)})s?\b",
        lambda found: f"{found[1] or 1}/{_PART_WORDS[found[2]]}",
        text,
    )


def _bare(side: str) -> str:
    side = _OPENING.sub("", side.strip())
    while (shorter := _CLOSING.sub("", side)) != side:
        side = shorter
    return re.sub(r"^% ?([0-9.,]+)$", r"\1%", side)


def tokens(side: str, way: Way, count: bool) -> list[str]:
    """`count` says that a whole number is wanted, so that 1.326 may be 1326."""
    if side.endswith("!") and not way.either("factorial"):
        side = side.rstrip("! ")
    side = re.sub(
        r"log(2|10)(?=[0-9.])", lambda log: f"{log[0]} " if way.either("base") else f"log {log[1]}", side
    )
    side = re.sub(r"(?<=[0-9])·(?=[0-9])", lambda dot: way.choose("*.", "dot"), side).replace("·", "*")
    side = re.sub(rf"{_STARTS}[1-9][0-9]{{0,2}}(?:[ '’_][0-9]{{3}})+(?![0-9]| ?/ ?[0-9]{{3}})", _digits, side)
    side = re.sub(
        r"[0-9]+(?:[.,][0-9]+)+|(?<![0-9)]),[0-9]+", lambda number: _number(number[0], way, count), side
    )
    side = re.sub(r"([0-9]+\.[0-9]*)\(([0-9]+)\)", lambda found: _recurring(found, way), side)
    side = re.sub(r"(?<=[0-9)]) ?: ?(?=[0-9(])", "/", side)
    side = re.sub(r"(?<=/)([0-9]+)(?:th|rd)s?\b", r"\1", side)
    # An "x" that is glued to a function's name is a multiplication sign.
    return _TOKEN.findall(re.sub(r"x(?=log|ln)", "*", side))


def _digits(found: re.Match[str]) -> str:
    return re.sub("[^0-9]", "", found[0])


def _number(number: str, way: Way, count: bool) -> str:
    """Its commas and points: each may group digits or start the decimals, and a comma may part arguments."""
    if re.fullmatch(r"[1-9][0-9]{0,2}(\.[0-9]{3})+,[0-9]+|[1-9][0-9]{0,2}(\.[0-9]{3}){2,}", number):
        return number.replace(".", "").replace(",", ".")
    if "," not in number:
        grouped = count and re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", number) and not way.either("point")
        return number.replace(".", "") if grouped else number
    comma = way.choose((".", "", " , "), "comma")
    if not comma and not re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{2,3})*,[0-9]{3}(\.[0-9]+)?", number):
        comma = " , "
    if comma == "." and len(re.findall("[.,]", number)) > 1:
        comma = " , "
    return number.replace(",", comma)


def _recurring(found: re.Match[str], way: Way) -> str:
    """0.41(6) is 0.41666... in much of the world, and 0.41 × 6 in the rest."""
    return found[0] if way.either("product") else found[1] + found[2] * (15 // len(found[2]) + 1)
