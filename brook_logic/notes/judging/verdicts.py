"""The verdict on one player's view of the notes."""

from brook_logic._support.wording import card_listing, count
from brook_logic.cards import Card
from brook_logic.notes.judging.results import Finding
from brook_logic.notes.judging.sight import Sight
from brook_logic.notes.read_back import describe_candidates
from brook_logic.solver.explain import contradiction
from brook_logic.solver.verdict import Kind, clash


def judge(sight: Sight, guess: Card | None, share: str = "") -> Finding:
    """`share` says how many of the round's answers are recorded, if some questions are missing."""
    if sight.is_complete:
        finding = _judge_complete(sight, guess)
    else:
        # Only incomplete notes need python-constraint, which is slow to import.
        from brook_logic.notes.judging.incomplete import judge_incomplete

        finding = judge_incomplete(sight, guess)
    headline, *reasons = finding.sentences or [_what_remains(finding)]
    if not (finding.sentences or sight.is_complete or len(finding.candidates) == 1):
        reasons = ["The details that the notes lack may have ruled out some of these."]
    return finding._replace(sentences=(_qualified(headline, share), *reasons))


def _judge_complete(sight: Sight, guess: Card | None) -> Finding:
    view, noted = sight.known_part()
    if guess:
        verdict = view.check(guess)
        proof = tuple(noted[position] for position in verdict.positions)
        return Finding(
            verdict.kind, (verdict.kind,), view.candidates, verdict.chance, proof, verdict.sentences
        )
    if view.candidates:
        return Finding(None, (), view.candidates, None, (), ())
    proof, kind = tuple(noted[position] for position in clash(view)), Kind.CONTRADICTORY
    return Finding(kind, (kind,), view.candidates, None, proof, tuple(contradiction(view, None)))


def _what_remains(finding: Finding) -> str:
    cards = finding.candidates
    if len(cards) == 1:
        return f"1 card remains: the {card_listing(cards)}."
    return f"{count(len(cards), 'card')} remain: {describe_candidates(cards)}."


def _qualified(headline: str, share: str) -> str:
    """The headline, saying that it rests on only some of the answers if it does."""
    if not share:
        return headline
    verdict, _, reason = headline.partition(":")
    if verdict == "Forced":
        # "Forced by" would read as the size of the proof.
        return f"Forced, although the notes have only {share}:{reason}"
    joiner = " by" if "forced" in verdict.lower() else ", going by"
    return f"{verdict}{joiner} the {share}:{reason}"
