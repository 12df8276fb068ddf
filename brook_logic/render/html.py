"""Values as static HTML tables, which take their look from the notebook's theme."""

from collections.abc import Iterable
from html import escape

from brook_logic.render.text import place_labels
from brook_logic.solver.splits import Ranking


def table_html(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    head = "".join(f"<th>{escape(heading)}</th>" for heading in headings)
    body = "".join(
        "<tr>" + "".join(f"<td>{escape(str(cell))}</td>" for cell in row) + "</tr>" for row in rows
    )
    # The classes keep MathJax from typesetting a name with dollar signs in it.
    return (
        '<table class="tex2jax_ignore mathjax_ignore">'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    )


def ranking_html(ranking: Ranking) -> str:
    return table_html(
        ["place", "question", "yes", "no", "expected bits"],
        (
            [place, split.question, len(split.yes), len(split.no), f"{split.bits:.3f}"]
            for place, split in zip(place_labels(ranking), ranking, strict=True)
        ),
    )
