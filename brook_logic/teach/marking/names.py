"""Ways to compare people's names, which no two sources spell alike."""

import re
import unicodedata


def plain(name: str) -> str:
    """Apart from case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def unaccented(name: str) -> str:
    """Émile belongs among the Es."""
    return "".join(c for c in unicodedata.normalize("NFD", plain(name)) if not unicodedata.combining(c))


def words_of(name: str) -> list[str]:
    """
    >>> words_of("O'Neil, Zoë-Ann")
    ['oneil', 'zoe', 'ann']
    """
    # Not \w, which leaves out the vowel signs of Indian scripts.
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in re.sub("['’]", "", unaccented(name)))
    return "".join(kept).split()


def run_together(name: str) -> str:
    return "".join(words_of(name))


def spellings(name: str) -> set[str]:
    """The name run together, with the family name first or last.

    >>> sorted(spellings("Lopez, Ana"))
    ['analopez', 'lopezana']
    """
    words = words_of(name[:200])
    return {"".join(words[first:] + words[:first]) for first in range(len(words))}


def overlaps(typed: str, name: str) -> bool:
    """Whether a word of what was typed is part of the name, even if that is run together.

    >>> overlaps("Sam and Ana", "leesam"), overlaps("Al", "Sally Lee")
    (True, False)
    """
    parts = words_of(name)
    return any(
        word in parts or (len(word) > 2 and any(p.startswith(word) or p.endswith(word) for p in parts))
        for word in words_of(typed[:200])
    )
