"""What students do on the pages, for the tests of the server."""

import json

from brook_logic.teach.progress.format import decode


def answer(tab, id, *numbers):
    for number in numbers:
        tab.act(id, "type", number)
        tab.act(id, "check")


def downloaded_progress(person):
    tab = person.open("")
    text = tab.act("progress-all", "download")["file"]["text"]
    tab.close()
    return decode(text.encode())


def check_notes(tab, notes):
    return tab.act("check", "check", fields={"notes": notes})


def play_a_move(tab):
    """One step of a game against bots, whatever it is time for."""
    shown = tab["play"]
    if shown.offers("suggest"):
        tab.act("play", "suggest")
        return tab.act("play", "ask")
    for action in ("skip", "deal"):
        if shown.offers(action):
            return tab.act("play", action)
    tab.act("play", "pick", shown.offers("pick")[0])
    return tab.act("play", "guess")


def saved_game(tab):
    return tab.act("play", "save")["file"]["text"]


def hello(screen):
    return json.dumps({"screen": screen, "page": "tab", "hello": True})


def give(page, id, number):
    exercise = page.locator(f"[data-exercise='{id}']")
    exercise.get_by_label("Your answer").fill(number)
    exercise.get_by_label("Your answer").press("Enter")
    return exercise
