"""Rewrites the tables of docs/methods/speed.md, and its chart, from the stored results.

    python -m benchmarks.page

A block between `<!-- results: NAME -->` and `<!-- end -->` shows the sections whose names match NAME.
"""

import re
from collections import defaultdict
from pathlib import Path

from benchmarks.chart import draw
from benchmarks.results import FOLDER, Result, markdown
from benchmarks.section import ROOT

DOCS = ROOT / "docs" / "methods"
_BLOCK = re.compile(r"(<!-- results: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)
_QUALITY_SECTION = re.compile(r"^## Rating single sentences\n(.*?)^## ", re.DOTALL | re.MULTILINE)
_NAME_AND_MEAN = re.compile(r"^\| `?([^|`]+?)`? \|.*\| \**(0\.\d+)\** \|$", re.MULTILINE)
_CHART = "speed.svg"
_ABSENT = "Not measured.\n"


def rewritten(results: Path, docs: Path) -> dict[Path, str]:
    """What the page, and the chart if there can be one, should hold."""
    # AVX2 comes first, and is what a plain laptop has.
    files, timed = {}, min(results.glob("throughput-*.json"), default=None)
    if timed:
        files[docs / _CHART] = _chart(Result.load(timed), (docs / "results.md").read_text(encoding="utf-8"))

    def block(found: re.Match[str]) -> str:
        if found[2] == "chart":
            content = f"![Quality against speed]({_CHART})\n" if timed else _ABSENT
        else:
            stored = list(map(Result.load, sorted(results.glob(f"{found[2]}.json"))))
            content = markdown(*stored) if stored else _ABSENT
        return f"{found[1]}\n{content}\n{found[3]}"

    page = docs / "speed.md"
    return files | {page: _BLOCK.sub(block, page.read_text(encoding="utf-8"))}


def qualities(model_card: str) -> dict[str, float]:
    """Each system's mean correlation, from the one place where it is written."""
    (table,) = _QUALITY_SECTION.findall(model_card)
    return {name: float(mean) for name, mean in _NAME_AND_MEAN.findall(table)}


def _chart(throughput: Result, model_card: str) -> str:
    rows = [row for row in throughput.rows if row["Command"] == "`score`"]
    speeds = defaultdict(list)
    for row in rows:
        speeds[str(row["Pipeline"]).strip("`")].append(float(row["Pairs a second"] or 0))
    return draw(qualities(model_card), speeds, float(rows[0]["COMET's"] or 0))


if __name__ == "__main__":
    for path, text in rewritten(FOLDER, DOCS).items():
        path.write_text(text, encoding="utf-8", newline="\n")
