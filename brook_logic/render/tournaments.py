"""A tournament's results, as text and as charts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil
from typing import TYPE_CHECKING

from brook_logic._support.wording import count, listing
from brook_logic.render.shapes import (
    CHALK,
    DIM,
    GOLD,
    MARGIN,
    WIDTH,
    box,
    paragraphs,
    picture,
    shorten,
    text,
)

if TYPE_CHECKING:
    from brook_logic.bots.results import Comparison, SeatResult, Tournament

_LEFT, _RIGHT = 150, WIDTH - 150
_ROW = 28
_BAR = "#4f9d7e"
_MOST_COLUMNS = 40


def tournament_text(tournament: Tournament) -> str:
    return "\n".join([*_table(_seat_rows(tournament)), tournament.summary])


def comparison_text(comparison: Comparison) -> str:
    return "\n".join([*_table(_entrant_rows(comparison)), *_findings(comparison)])


def tournament_svg(tournament: Tournament) -> str:
    shares, bottom = _share_chart(_seat_rows(tournament), len(tournament.strategies))
    lengths, bottom = _length_chart(tournament.lengths, bottom + 30)
    words, bottom = paragraphs(bottom + 8, [tournament.summary], letters=80)
    return picture(WIDTH, bottom + MARGIN, tournament_text(tournament), shares, lengths, words)


def comparison_svg(comparison: Comparison) -> str:
    shares, bottom = _share_chart(_entrant_rows(comparison), len(comparison.tournaments[0].strategies))
    words, bottom = paragraphs(bottom + 8, _findings(comparison), letters=80)
    return picture(WIDTH, bottom + MARGIN, comparison_text(comparison), shares, words)


def _seat_rows(tournament: Tournament) -> list[tuple[str, SeatResult]]:
    return [(f"{seat.name}: {seat.strategy}", seat) for seat in tournament.seats]


def _entrant_rows(comparison: Comparison) -> list[tuple[str, SeatResult]]:
    return [(played.seats[0].strategy, played.seats[0]) for played in comparison.tournaments]


def _findings(comparison: Comparison) -> list[str]:
    first = comparison.tournaments[0]
    rivals = list(first.strategies.values())[1:]
    against = f"{len(rivals)} × {rivals[0]}" if len(set(rivals)) == 1 else listing(rivals)
    unfinished = sum(played.unfinished for played in comparison.tournaments)
    stopped = f"{unfinished:,} unfinished in all" if unfinished else "none unfinished"
    setting = f"{count(first.games, 'game')} each against {against}, on the same shuffles; {stopped}."
    return [setting, *(edge.sentence for edge in comparison.edges)]


def _table(rows: Sequence[tuple[str, SeatResult]]) -> list[str]:
    width = max(len(label) for label, _ in rows)
    lines = [
        f"{label:<{width}}  {seat.wins:>7,}  {seat.win_share:>6.1%}  "
        f"{seat.interval[0]:.1%} to {seat.interval[1]:.1%}"
        for label, seat in rows
    ]
    return [f"{'':<{width}}  {'wins':>7}  {'share':>6}  95% interval", *lines]


def _share_chart(rows: Sequence[tuple[str, SeatResult]], seats: int) -> tuple[str, float]:
    """A bar and a whisker for each row, and a line at the share that equal players would get."""
    most = ceil(10 * max(1 / seats, *(seat.interval[1] for _, seat in rows))) / 10

    def x(share: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * share / most, 1)

    top = 40
    bottom = top + _ROW * len(rows)
    parts = [text(MARGIN, 26, "Share of games won, with 95% intervals", size=15, bold=True)]
    for place, (label, seat) in enumerate(rows):
        y = top + _ROW * place + _ROW // 2
        low, high = seat.interval
        whisker = f"M{x(low):g} {y - 5}v10m0 -5H{x(high):g}m0 -5v10"
        parts += [
            text(_LEFT - 10, y + 5, shorten(label, 17), anchor="end"),
            box(_LEFT, y - 9, x(seat.win_share) - _LEFT, 18, _BAR, radius=2),
            f'<path d="{whisker}" stroke="{CHALK}" stroke-width="2" fill="none"/>',
            text(_RIGHT + 56, y + 5, f"{seat.win_share:.1%}", anchor="end", bold=True),
            text(_RIGHT + 64, y + 5, f"{100 * low:.1f}–{100 * high:.1f}", DIM, 13),
        ]
    parts += [
        f'<path d="M{x(1 / seats):g} {top - 2}V{bottom + 4}" stroke="{GOLD}" stroke-dasharray="4 3"/>',
        text(x(1 / seats), bottom + 18, f"par, {1 / seats:.0%}", GOLD, 13, "middle"),
    ]
    return "".join(parts), bottom + 18


def _length_chart(lengths: Mapping[int, int], top: float) -> tuple[str, float]:
    """A histogram. A column takes several lengths where there would otherwise be too many."""
    step = ceil(max(lengths) / _MOST_COLUMNS)
    columns = [0] * max(ceil(max(lengths) / step), 10)
    for rounds, games in lengths.items():
        columns[(rounds - 1) // step] += games
    width, floor = (WIDTH - 2 * MARGIN) / len(columns), top + 70
    parts = [text(MARGIN, top, "Length of a game, in rounds", size=15, bold=True)]
    for place, games in enumerate(columns):
        left, height = round(MARGIN + place * width, 1), ceil(58 * games / max(columns))
        parts.append(box(left + 1, floor - height, round(width - 2, 1), height, _BAR, radius=1))
        if place % 5 == 4:
            parts.append(
                text(round(left + width / 2, 1), floor + 16, str((place + 1) * step), DIM, 13, "middle")
            )
    parts.append(f'<path d="M{MARGIN} {floor:g}H{WIDTH - MARGIN}" stroke="{DIM}"/>')
    return "".join(parts), floor + 16
