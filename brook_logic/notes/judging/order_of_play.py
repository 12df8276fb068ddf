"""Whether the questions in the notes are those that a round should have, in their turn."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from brook_logic._support.wording import count, listing
from brook_logic.house_rules import HouseRules
from brook_logic.notes.problems import Problem
from brook_logic.notes.records import Round


def questions_lacking(round_: Round, rules: HouseRules) -> dict[str, int]:
    """For each seat that has too few questions in the notes, how many it lacks."""
    asked = Counter(noted.question.asker for noted in round_.answers)
    return {
        seat.name: rules.laps - asked[seat.name] for seat in round_.seats if asked[seat.name] < rules.laps
    }


def share_recorded(round_: Round, rules: HouseRules) -> str:
    """Words such as "2 of 10 answers recorded", or none if every question is there."""
    lacking = sum(questions_lacking(round_, rules).values())
    recorded = sum(noted.yes is not None for noted in round_.answers)
    return f"{recorded} of {len(round_.answers) + lacking} answers recorded" if lacking else ""


def breaches(round_: Round, rules: HouseRules) -> Iterator[Problem]:
    asked: Counter[str] = Counter()
    for noted in round_.answers:
        asker = noted.question.asker
        asked[asker] += 1
        if asked[asker] == rules.laps + 1:
            most = f"a round gives each seat {count(rules.laps, 'question')}"
            yield Problem(noted.line, f"{most}, and this is one more from {asker}. Every answer was used.")
    if lacking := questions_lacking(round_, rules):
        seats = listing(f"{number} from {seat}" for seat, number in lacking.items())
        missing = count(sum(lacking.values()), "question")
        yield Problem(0, f"Round {round_.number} lacks {missing} ({seats}), and was judged on the rest.")
    elif max(asked.values()) == rules.laps:
        names = [seat.name for seat in round_.seats]
        next_seat = dict(pairwise([*names, names[0]]))
        for before, noted in pairwise(round_.answers):
            if noted.question.asker != (due := next_seat[before.question.asker]):
                message = f"this question is from {noted.question.asker}, where one from {due} was due."
                yield Problem(noted.line, f"{message} The order changes no verdict.")
                break
