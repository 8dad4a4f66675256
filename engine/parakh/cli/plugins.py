"""`parakh plugins`."""

import textwrap
from typing import Any

from parakh.cli import options
from parakh.cli.layout import print_json


def plugins(json: options.Json = False, lang_dir: options.LangDir = None) -> None:
    """What is installed, with each component's options."""
    from parakh.api.inventory import take_inventory
    from parakh.api.loading import load_workspace

    inventory = take_inventory(load_workspace(lang_dir))
    if json:
        print_json(inventory)
        return
    for kind, entries in inventory.items():
        if entries:
            print(kind.replace("_", " ").capitalize(), *map(_describe, entries), sep="\n", end="\n\n")


def _describe(entry: dict[str, Any]) -> str:
    origin = f" [{entry['plugin']}]" if "plugin" in entry else ""
    lines = [_wrap(f"{entry['name']}{origin}: {entry['summary']}", 2)]
    for option in entry.get("options", ()):
        default = "required" if option["required"] else f"default {option['default']}"
        choices = f"; one of {', '.join(option['choices'])}" if option["choices"] else ""
        lines.append(_wrap(f"{option['name']} ({default}{choices}) {option['description']}", 6))
    return "\n".join(lines)


def _wrap(text: str, indent: int) -> str:
    return textwrap.fill(text, 110, initial_indent=" " * indent, subsequent_indent=" " * (indent + 8))
