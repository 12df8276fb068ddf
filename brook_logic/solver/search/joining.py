"""Answers about the same two seats, taken together.

Alone, "same suit" and "at least as high" each leave an ace a partner. Together they leave it none.
"""

from functools import reduce
from operator import and_

from brook_logic.cards import ALL, CARDS
from brook_logic.solver.search.network import Link

_OTHER_CARDS = tuple(ALL ^ card.bit for card in CARDS)


def joint_links(links: list[Link]) -> list[Link]:
    """Given the links from one seat, a link to each seat that several lead to, numbered as the first is."""
    bundles: dict[int, list[Link]] = {}
    for link in links:
        bundles.setdefault(link.other, []).append(link)
    return [_joined(bundle) for bundle in bundles.values() if len(bundle) > 1]


def _joined(bundle: list[Link]) -> Link:
    rows = zip(_OTHER_CARDS, *(link.allows for link in bundle), strict=True)
    # Any other card may allow something more. To find out which do would cost more than it saves.
    return bundle[0]._replace(
        allows=tuple([reduce(and_, row) for row in rows]), adds=_OTHER_CARDS, answer=None
    )
