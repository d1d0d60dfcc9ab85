"""Rules as a command's `--rules` takes them."""

import json
import re
from contextlib import suppress
from typing import Any

from koikoi.engine.errors import quoted
from koikoi.engine.rules import PRESETS

from .failure import Failure

RULES_HELP = f"a preset ({', '.join(PRESETS)}) and any house rules, as in stakes,viewing=off"


def read_rules(text: str) -> dict[str, Any]:
    """`stakes,viewing=off`, or the JSON of a record's `rules`."""
    if text.lstrip().startswith("{"):
        try:
            return dict(json.loads(text))
        except ValueError as error:
            raise Failure(f"--rules is not JSON: {error}") from None
    rules: dict[str, Any] = {}
    for part in re.findall(r"[^\s,;]+", re.sub(r"\s*=\s*", "=", text.lower())):
        key, value = part.split("=", 1) if "=" in part else ("preset", part)
        if (key := key.replace("-", "_")) in rules:
            raise Failure(f"--rules names {quoted(key)} twice; write a house rule as KEY=VALUE")
        rules[key] = value
        with suppress(ValueError):
            rules[key] = json.loads(value)
    return rules
