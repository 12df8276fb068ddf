"""An exercise's words as HTML."""

import re

from markupsafe import Markup, escape

from brook_logic.cards import Card

_MARKED_UP = re.compile(r"`([^`]+)`|\*\*(.+?)\*\*|\b((?:10|[2-9AJQK])[♣♦♥♠])")


def inline(text: str) -> Markup:
    """The text as HTML, with its code, its bold words and its cards marked up."""

    def marked_up(found: re.Match[str]) -> str:
        code, bold, card = found.groups()
        if code:
            return f"<code>{code}</code>"
        if bold:
            return f"<b>{_MARKED_UP.sub(marked_up, bold)}</b>"
        return f'<span class="chip {Card(card).color}">{card}</span>'

    return Markup(_MARKED_UP.sub(marked_up, str(escape(text))))
