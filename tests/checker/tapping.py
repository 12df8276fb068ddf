"""Driving the checker with no browser, by just the controls that its page offers."""

import html
import re
from pathlib import Path

from brook_logic.screens.checker.screen import CheckerScreen

CASES = Path(__file__).parents[1] / "notes" / "cases"


def offered(screen):
    """Each button that can be tapped, as its action and value."""
    found = []
    for tag in re.findall(r"<button[^>]*data-act=[^>]*>", screen.html):
        if not re.search(r"\sdisabled", tag):
            value = re.search(r'data-value="(.*?)"', tag)
            found.append((re.search(r'data-act="(.*?)"', tag)[1], html.unescape(value[1]) if value else ""))
    return found


def tap(screen, *taps):
    """A tap is `action` or `action=value`."""
    for each in taps:
        action, _, value = each.partition("=")
        assert (action, value) in offered(screen), f"{each} is not on the page"
        screen.act(action, value)


def words(screen):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", screen.html)).split())


def seat(screen, name):
    return screen.edited.names.index(name)


def follow(names="me, Ana, Ben", *cards, starter="me"):
    screen = CheckerScreen()
    tap(screen, "page=names")
    screen.act("begin", fields={"names": names})
    tap(screen, *(f"pick={card}" for card in cards))
    if cards and starter:
        tap(screen, f"starter={seat(screen, starter)}")
    return screen


def ask(screen, *questions):
    """A question is its relation, its target and its answer."""
    for question in questions:
        relation, target, answer = question.split()
        tap(screen, f"relation={relation}", f"target={seat(screen, target)}", f"answer={answer}")


def settle(screen, line, words):
    doubt = next(doubt for doubt in screen.sheet.source.asked if doubt.line == line)
    place = next(at for at, reading in enumerate(doubt.readings) if words in reading.label.lower())
    tap(screen, f"settle={place}:{doubt.key}")


def tap_at_random(rng, screen):
    controls = [control for control in offered(screen) if control[0] not in ("page", "to_proof")]
    controls = controls or [("page", "round")]
    action = rng.choice(sorted({action for action, _ in controls}))
    if action in ("relation", "target"):
        for each in ("relation", "target", "answer"):
            screen.act(*rng.choice([control for control in offered(screen) if control[0] == each]))
    else:
        screen.act(*rng.choice([control for control in controls if control[0] == action]))


def reloaded(screen):
    fresh = CheckerScreen()
    fresh.resume(screen.snapshot())
    return fresh
