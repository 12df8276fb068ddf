"""The course's own Markdown, code and saved outputs as HTML. Formulas become MathML."""

import re
from collections.abc import Callable, Mapping
from html import escape, unescape
from typing import Any

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

Relink = Callable[[str], str | None]
"""From a link's target in a notebook to its target here, or to None if only the notebooks have it."""


def formula(latex: str, options: Mapping[str, Any]) -> str:
    return convert(latex, display="block" if options["display_mode"] else "inline")


# Headings get the ids that Jupyter gives them, so that a link to one works in both.
_MARKDOWN = (
    MarkdownIt("commonmark")
    .enable(["table", "strikethrough"])
    .use(dollarmath_plugin, renderer=formula, allow_space=False, double_inline=True)
    .use(anchors_plugin, max_level=3, slug_func=lambda title: title.replace(" ", "-"))
)


def prose(markdown: str, relink: Relink) -> str:
    tokens = _MARKDOWN.parse(markdown)
    for token in tokens:
        _relink(token.children or [], relink)
    html: str = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return html.replace("<table>", '<div class="scroll"><table>').replace("</table>", "</table></div>")


def _relink(tokens: list[Token], relink: Relink) -> None:
    tag = "a"
    for token in tokens:
        if token.type == "image":
            token.attrs["src"] = relink(str(token.attrs["src"])) or ""
        elif token.type == "link_open":
            target = relink(str(token.attrs["href"]))
            tag, token.attrs = ("a", {"href": target}) if target else ("span", {"class": "elsewhere"})
        if token.type in ("link_open", "link_close"):
            token.tag = tag


def code(source: str) -> str:
    """A line that is too long for a phone wraps, and goes on further in than it began."""
    lines = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip().splitlines(keepends=True)
    indents = (len(line) - len(line.lstrip(" ")) for line in source.strip("\n").split("\n"))
    rows = (
        f'<span class="line" style="--hang:{indent + 2}ch">{line}</span>'
        for line, indent in zip(lines, indents, strict=False)
    )
    return f'<pre class="code">{"".join(rows)}</pre>'


def _typeset(html: str) -> str:
    """Jupyter typesets the formulas in an HTML output too."""
    return re.sub(r"\$([^$<]+)\$", lambda found: convert(unescape(found[1])), html)


def output(saved: Mapping[str, Any], relink: Relink) -> str:
    """One saved output of a cell, in the richest form that it has."""
    forms = {kind: "".join(content) for kind, content in saved.get("data", {}).items()}
    if picture := forms.get("image/svg+xml") or _typeset(forms.get("text/html", "")):
        return f'<div class="output scroll">{picture}</div>'
    if png := forms.get("image/png"):
        words = escape(forms.get("text/plain", ""))
        return f'<div class="output"><img src="data:image/png;base64,{png}" alt="{words}"></div>'
    if latex := forms.get("text/latex"):
        return f'<div class="output scroll">{convert(latex.strip().strip("$"), display="block")}</div>'
    if markdown := forms.get("text/markdown"):
        return prose(markdown, relink)
    return f'<pre class="output">{escape(forms.get("text/plain") or "".join(saved.get("text", "")))}</pre>'
