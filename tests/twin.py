"""A naive twin of the solver: plain strings, lists and loops, sharing no code with the package."""

from itertools import combinations

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
DECK = [rank + suit for rank in RANKS for suit in "CDHS"]
SEVEN = ["color", "suit", "parity", ">", ">=", "<", "<="]
NAMES = ["me", "Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"]


def holds(relation, mine, theirs):
    a, b = RANKS.index(mine[:-1]) + 1, RANKS.index(theirs[:-1]) + 1
    return {
        "color": (mine[-1] in "DH") == (theirs[-1] in "DH"),
        "suit": mine[-1] == theirs[-1],
        "parity": (a - b) % 2 == 0,
        ">": a > b,
        ">=": a >= b,
        "<": a < b,
        "<=": a <= b,
        "rank": a == b,
    }[relation]


def candidates(visible, won, answers, me="me", overhearing=True):
    """Answers are tuples (asker, relation, target, yes)."""
    left = []
    for card in DECK:
        deal = {**visible, me: card}
        fits = all(
            holds(relation, deal[asker], deal[target]) == yes
            for asker, relation, target, yes in answers
            if overhearing or asker == me
        )
        if fits and card not in won and card not in visible.values():
            left.append(card)
    return left


def verdict(visible, won, answers, guess, me="me", overhearing=True):
    """The kind, and the positions of the earliest of the shortest proofs."""

    def judge(some):
        left = candidates(visible, won, some, me, overhearing)
        if not left:
            return "contradictory"
        return "forced" if left == [guess] else "possible" if guess in left else "impossible"

    kind = judge(answers)
    for size in range(len(answers) + 1):
        for positions in combinations(range(len(answers)), size):
            if judge([answers[position] for position in positions]) == kind:
                return kind, positions
    raise AssertionError("all the answers together prove the verdict")


def random_round(rng, seats=4, questions=8, won=0, lies=0.0, relations=SEVEN):
    """A deal, the won cards, and answers that are true but for a share of lies."""
    cards = rng.sample(DECK, seats + won)
    deal = dict(zip(NAMES[:seats], cards, strict=False))
    answers = []
    for _ in range(questions):
        asker, target = rng.sample(list(deal), 2)
        relation = rng.choice(relations)
        yes = holds(relation, deal[asker], deal[target]) != (rng.random() < lies)
        answers.append((asker, relation, target, yes))
    return deal, cards[seats:], answers


def pairs(answers):
    """The same answers as the package takes them."""
    return [(f"{asker} {relation} {target}", yes) for asker, relation, target, yes in answers]
