from fractions import Fraction
from xml.etree import ElementTree

import pytest

import brook_logic as bl
from brook_logic.render.grid import State, view_cells, with_chances, with_split

NAME = '<b>"x"&</b>'
VIEW = bl.View({NAME: "7S", "Ben": "9D"}, won="KH", answers=[("me < Ben", True), (f"me > {NAME}", True)])


@pytest.mark.parametrize(
    "value",
    [bl.Card("QH"), bl.CardSet("QH 2C"), bl.CardSet(), VIEW, VIEW.check("2C"), VIEW.best_questions()[0]],
)
def test_a_value_draws_itself_as_well_formed_svg_with_a_description(value):
    picture = ElementTree.fromstring(value._repr_svg_())
    assert picture.find("{*}title").text
    assert picture.find(".//{*}b") is None


def test_names_stay_text():
    assert NAME in "".join(ElementTree.fromstring(VIEW._repr_svg_()).itertext())
    assert f"me > {NAME}" in ElementTree.fromstring(VIEW.best_questions()._repr_html_()).itertext()
    assert ElementTree.fromstring(bl.View({"a\x00b": "7S"})._repr_svg_()) is not None


def test_the_grid_tells_five_states_apart_and_says_why():
    cells = view_cells(VIEW)
    states = [cells[bl.Card(card)].state for card in ("8C", "2C", "KC", "7S", "KH")]
    assert states == [State.POSSIBLE, State.JUST_OUT, State.OUT, State.IN_SIGHT, State.WON]
    assert "me < Ben yes" in cells[bl.Card("KC")].note


def test_a_split_tags_each_candidate_with_its_answer():
    cells = with_split(view_cells(VIEW), VIEW.split("me color Ben"))
    assert [cells[card].tag for card in VIEW.candidates] == ["no", "yes", "yes", "no"]


def test_a_candidate_with_no_chance_is_still_drawn_as_a_candidate():
    chances = dict(zip(VIEW.candidates, map(Fraction, ["0", "1/1000", "249/1000", "3/4"]), strict=True))
    cells = with_chances(view_cells(VIEW), chances)
    assert [cells[card].tag for card in chances] == ["0%", "<1%", "25%", "75%"]
    assert {cells[card].state for card in chances} == {State.POSSIBLE}
