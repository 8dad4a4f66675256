"""How added columns look: their widths, and the fill of the rows for review.

The fill is a conditional format. It changes no cell's own style, and goes when a reviewer clears the mark.
"""

from collections.abc import Mapping
from typing import Any

from parakh_plugins.formats.delimited import added_text
from parakh_plugins.localisation.edits import quoted
from parakh_plugins.xlsx.references import Area, letters

REVIEW = "qe_review"
REVIEW_COLOUR = "FFFFE0B2"
_LEAST_WIDTH = 14


def tag(name: str, attributes: Mapping[str, object], content: str = "", prefix: str = "") -> str:
    start = prefix + name + "".join(f" {key}={quoted(str(value))}" for key, value in attributes.items())
    return f"<{start}>{content}</{prefix}{name}>" if content else f"<{start}/>"


def column_width(column: int, name: str, least: int = _LEAST_WIDTH) -> dict[str, object]:
    """The attributes of a column that shows all its header, beside a filter's button."""
    return {"min": column, "max": column, "width": min(max(least, len(name) + 4), 255), "customWidth": 1}


def mark_value(value: Any) -> Any:
    return added_text(value, ".") if isinstance(value, list | tuple) else value


def review_style(prefix: str = "") -> str:
    colour = tag("bgColor", {"rgb": REVIEW_COLOUR}, "", prefix)
    return tag("dxf", {}, tag("fill", {}, tag("patternFill", {}, colour, prefix), prefix), prefix)


def review_rule(table: Area, column: int, style: int, priority: int, prefix: str = "") -> str:
    """Fills the rows below the table's header. A later run knows the rule by the header that it names."""
    rows, name = table._replace(top=table.top + 1), letters(column)
    formula = tag("formula", {}, f'AND(${name}{rows.top}=TRUE,${name}${table.top}="{REVIEW}")', prefix)
    rule = tag("cfRule", {"type": "expression", "dxfId": style, "priority": priority}, formula, prefix)
    return tag("conditionalFormatting", {"sqref": rows}, rule, prefix)
