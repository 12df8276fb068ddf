"""Information, in bits."""

from collections.abc import Iterable
from math import log2


def entropy(counts: Iterable[float]) -> float:
    """The bits that we expect from learning which group our card is in, given the groups' sizes.

    >>> entropy([24, 24]), entropy([48, 0])
    (1.0, 0.0)
    """
    # Sorted, so that 4 against 44 and 44 against 4 round alike, and a tie stays a tie.
    sizes = sorted(size for size in counts if size)
    total = sum(sizes)
    return sum((size / total * log2(total / size) for size in sizes), 0.0)
