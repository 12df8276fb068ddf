"""The words for yes, for no, and for an answer that the notes lack."""

from itertools import groupby

from brook_logic.notes.problems import LineError, quoted
from brook_logic.notes.reading.words import Words, as_typed, trimmed, vocabulary

YES = vocabulary("yes y yep yeah yea yup yeh ya yah aye true t 1 correct affirmative 👍 ✅ ✓ ✔ ☑")
NO = vocabulary("no n nope nah naw nay false f 0 negative 👎 ❌ ✗ ✘ ✖ ❎ 🚫 ⛔")
_LACKING = (
    "idk, unknown, dunno, unsure, forgot, forgotten, missing, missed, missed it, i forgot, no idea, "
    "no clue, no answer, not sure, n/a, 🤷, don't know, dont know, i don't know, i dont know, "
    "can't remember, cant remember, don't remember, dont remember, didn't hear, not recorded, "
    "the answer is not recorded"
)
UNKNOWN = frozenset(_LACKING.replace("'", " ' ").replace("/", " / ").split(", "))
"""Ways to say that the notes lack something, each as its words with spaces between."""

MARKS = vocabulary("- -> --> => = : , ; . ! | ( ) [ ] '")
"""What may stand between a question and its answer, and mean nothing."""

ASIDES = vocabulary("lol haha ugh damn yay sadly 😭 😢 😂 🤣 😅 😬 🙂 😀 😊 🤞")
"""What may follow an answer or a guess, and cannot be taken for a doubt or a denial."""

# The longer of two that begin alike comes first.
_CLAUSES = {
    **dict.fromkeys(("it is not", "it isn t", "it isnt", "it s not", "its not", "not true"), "no"),
    **dict.fromkeys(("it was not", "it wasn t", "it wasnt", "you re not", "you are not"), "no"),
    **dict.fromkeys(("it is", "it was", "you are"), "yes"),
}
_OF_A_LIKENESS = {"same": True, "the same": True, "different": False, "diff": False, "not the same": False}


def read_answer(said: Words, text: str, is_likeness: bool = False) -> bool | None:
    """Yes, no, or None for an answer that the notes lack. `text` is the line, for messages.

    A question about a likeness, such as "same suit?", can also be answered "same" or "different".
    """
    answer = trimmed(said, MARKS | {"?"})
    if not answer or " ".join(answer) in UNKNOWN:
        return None
    is_unsure = "?" in said[said.index(answer[0]) :]
    if is_likeness and not is_unsure and " ".join(answer) in _OF_A_LIKENESS:
        return _OF_A_LIKENESS[" ".join(answer)]
    spoken = set(answer) if len(answer) == 1 and answer[0] in YES | NO else _plainly(answer)
    # A digit beside another word may be the end of a name, or a count.
    clear = spoken and (spoken <= YES or spoken <= NO) and (len(answer) == 1 or not spoken & {"0", "1"})
    if clear and not is_unsure and not text.rstrip().endswith((" -1", "\t-1", ",-1")):
        return spoken <= YES
    shown = quoted(as_typed(answer, text))
    if clear and is_unsure:
        cause = f"{shown} has a question mark after it, so it may be a doubt"
    elif clear:
        cause = '"-1" could be a yes or a no'
    elif spoken & YES and spoken & NO:
        cause = f"{shown} could be a yes or a no"
    else:
        cause = f"{shown} is not an answer"
    raise LineError(f"{cause}. End the question with yes or no, or with ? if you do not know.")


def is_answer(said: Words) -> bool:
    """Whether the words are made of nothing but yeses and noes."""
    spoken = _plainly(said)
    return bool(spoken) and spoken <= (YES | NO) - {"0", "1"}


def _plainly(answer: Words) -> set[str]:
    """The words that bear on the meaning, with "nooo" and "it isn't" as "no"."""
    spoken = " ".join(_unstretched(word) for word in answer if word not in MARKS and word not in ASIDES)
    spoken = f" {spoken} "
    for clause, word in _CLAUSES.items():
        if spoken.endswith(f" {clause} "):
            spoken = spoken.removesuffix(f"{clause} ") + word
    return set(spoken.split())


def _unstretched(word: str) -> str:
    short = "".join(letter for letter, _ in groupby(word))
    return short if len(short) > 1 and short in YES | NO else word
