import io

import pytest
from pypdf import PdfReader

from brook_logic.teach.puzzles.worksheets import key_html, make_variants, worksheet_html

pytestmark = pytest.mark.parametrize("paper", ["A4", "Letter"])


@pytest.fixture
def printed(browser, paper):
    """The text of each page, as Chromium prints it."""
    page = browser.new_page()

    def pages(html):
        page.set_content(html)
        return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]

    yield pages
    page.close()


def test_the_usual_worksheet_has_a_page_a_variant_and_its_key_has_one(printed):
    variants = make_variants(4, [1, 2, 3], seed="1")
    pages = printed(worksheet_html(variants, "Which card is yours?"))
    for page, variant in zip(pages, variants, strict=True):
        assert all(puzzle.code in page for puzzle in variant.puzzles)
    assert len(printed(key_html(variants, "Which card is yours?"))) == 1


def test_the_longest_puzzles_and_title_still_go_three_to_a_page(printed):
    variants = make_variants(3, [5] * 7, seed="1")
    pages = printed(worksheet_html(variants, "W" * 60))
    assert [page.count("Your card must be") for page in pages] == [3, 3, 1] * 3
    proofs = printed(key_html(variants, "W" * 60))
    assert len(proofs) == 2
    assert [page.count("not needed") for page in proofs] == [page.count("In sight") for page in proofs]
