"""Draws quality against speed. What is known on one axis alone is a line, never a point."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from math import ceil, floor, log10

from benchmarks.results import shown

_WIDTH, _HEIGHT = 720, 400
_LEFT, _RIGHT, _TOP, _BOTTOM = 60, 700, 30, 350
_STYLE = (
    "text{font:13px sans-serif;fill:#444}line{stroke:#e4e4e4}"
    "line.peer{stroke:#777;stroke-dasharray:5 4}line.ours{stroke:#0b62a4;stroke-width:2}"
    "circle,text.ours{fill:#0b62a4}text.ours{font-weight:bold}"
)
_ABOUT = "Agreement with people against pairs a second, for parakh's pipelines and their peers"


@dataclass(frozen=True)
class _Axes:
    decades: range  # Of pairs a second.
    tenths: range  # Of the correlation.

    def x(self, speed: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (log10(speed) - self.decades[0]) / (len(self.decades) - 1)

    def y(self, quality: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (10 * quality - self.tenths[0]) / (len(self.tenths) - 1)


def draw(qualities: Mapping[str, float], speeds: Mapping[str, Sequence[float]], peer_speed: float) -> str:
    """`speeds` are parakh's, one for each input. The other `qualities` are of systems that were not timed."""
    every = [peer_speed, *(speed for some in speeds.values() for speed in some)]
    axes = _Axes(
        range(floor(log10(min(every))), floor(log10(max(every))) + 2),
        range(floor(10 * min(qualities.values())), ceil(10 * max(qualities.values())) + 1),
    )
    marks = [
        *_frame(axes),
        *_peers(axes, {k: v for k, v in qualities.items() if k not in speeds}, peer_speed),
    ]
    for name, some in speeds.items():
        marks += _pipeline(axes, name, qualities[name], sorted(some))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" width="{_WIDTH}">',
        f"<title>{_ABOUT}</title><style>{_STYLE}</style>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        *marks,
        "</svg>\n",
    ]
    return "\n".join(lines)


def _frame(axes: _Axes) -> Iterator[str]:
    for speed in (10.0**power for power in axes.decades):
        yield _line(axes.x(speed), _TOP, axes.x(speed), _BOTTOM)
        yield _text(axes.x(speed), _BOTTOM + 18, f"{speed:,.10g}", "middle")
    for quality in (tenth / 10 for tenth in axes.tenths):
        yield _line(_LEFT, axes.y(quality), _RIGHT, axes.y(quality))
        yield _text(_LEFT - 8, axes.y(quality) + 4, f"{quality:.1f}", "end")
    yield _text((_LEFT + _RIGHT) / 2, _HEIGHT - 10, "Pairs a second", "middle")
    yield _text(10, _TOP - 12, "Spearman with people's ratings", "start")


def _peers(axes: _Axes, qualities: Mapping[str, float], speed: float) -> Iterator[str]:
    for name, quality in qualities.items():
        yield _line(_LEFT, axes.y(quality), _RIGHT, axes.y(quality), "peer")
        yield _text(_RIGHT - 4, axes.y(quality) - 6, f"{name}: speed not measured", "end")
    yield _line(axes.x(speed), _TOP, axes.x(speed), _BOTTOM, "peer")
    yield _text(
        axes.x(speed) + 6, _TOP + 16, f"COMET (0.6B), {shown(speed)} a second: quality not measured", "start"
    )


def _pipeline(axes: _Axes, name: str, quality: float, speeds: Sequence[float]) -> Iterator[str]:
    y, first, last = axes.y(quality), axes.x(speeds[0]), axes.x(speeds[-1])
    yield _line(first, y, last, y, "ours")
    yield from (f'<circle cx="{axes.x(speed):.0f}" cy="{y:.0f}" r="5"/>' for speed in speeds)
    yield _text((first + last) / 2, y + 22, name, "middle", "ours")


def _line(x1: float, y1: float, x2: float, y2: float, kind: str = "grid") -> str:
    return f'<line class="{kind}" x1="{x1:.0f}" y1="{y1:.0f}" x2="{x2:.0f}" y2="{y2:.0f}"/>'


def _text(x: float, y: float, text: str, anchor: str, kind: str = "label") -> str:
    return f'<text class="{kind}" x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(text)}</text>'
