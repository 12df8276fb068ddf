"""Formulas beside their reasons, as a table that the notebook typesets."""

from collections.abc import Iterable
from html import escape


def facts_html(facts: Iterable[tuple[str, str]]) -> str:
    """Each fact is a reason in plain text and a formula in LaTeX."""
    rules = ("the deck", r"\text{exactly one rank} \wedge \text{exactly one suit}")
    # A reason holds seats' names, which MathJax must leave alone even if they have dollar signs in them.
    rows = "".join(
        f'<tr><td class="tex2jax_ignore mathjax_ignore" style="text-align:left">{escape(reason)}</td>'
        f'<td style="text-align:left;font-size:1.15em">${escape(latex)}$</td></tr>'
        for reason, latex in [rules, *facts]
    )
    head = "".join(f'<th style="text-align:left">{words}</th>' for words in ("because", "my card is"))
    return f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"
