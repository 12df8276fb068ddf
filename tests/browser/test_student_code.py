"""A student's own cells, in real kernels."""

import nbformat
import pytest
from playwright.sync_api import expect

from tools.browser import PATIENCE

ENDLESS = """def count_deals(deck):
    problem, n = Problem(), 0
    problem.addVariables(["Ana", "Ben", "Cy"], deck)
    while problem.getSolution():
        n += 1
        display(n)

course.exercise("08-count-deals", count_deals)"""
UNREADABLE = """def with_partners(my_cards, their_cards, test)
    return []

course.exercise("08-with-partners", with_partners)"""


@pytest.mark.slow
def test_endless_and_unreadable_code_is_explained_and_two_lessons_keep_in_step(lab):
    start = "from constraint import Problem\nfrom brook_logic.widgets import course"
    number = 'course.exercise("08-staircase")'

    def opened(name, *cells):
        cells = [nbformat.v4.new_code_cell(cell, metadata={"tags": ["raises-exception"]}) for cell in cells]
        kernel = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(
            nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), lab.folder / name
        )
        return lab.open(name, height=2000).run_all()

    first = opened("first.ipynb", start, ENDLESS, UNREADABLE, number)
    expect(first.page.get_by_text("had to be stopped")).to_contain_text("while problem.getSolution():")
    expect(first.page.get_by_text("has not been checked")).to_contain_text("cannot read line 1")
    second = opened("second.ipynb", start, number)
    second.widgets.get_by_label("Your answer").fill("40")
    second.widgets.get_by_role("button", name="Check").click()
    expect(first.page.get_by_text("✓ solved")).to_be_visible(timeout=PATIENCE)
    first.close()
    second.close()
