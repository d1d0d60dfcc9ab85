"""A rule set: a preset, plus any house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

from .errors import Illegal, quoted, shown


@dataclass(frozen=True, slots=True)
class Rules:
    preset: str = "standard"
    months: int = 12
    viewing: Literal["on", "off", "cheap", "rain"] = "on"
    cup_is_chaff: bool = True
    double_at_seven: bool = True
    call_bonus: Literal["opponent", "own", "none"] = "opponent"
    one_call: bool = False
    stacking: Literal["standard", "full", "best"] = "standard"
    dealer_privilege: int = 0
    hand_yaku: bool = True
    monthly_cards: bool = False
    stake: int = 0
    free_discard: bool = False

    def __repr__(self) -> str:
        return f"<Rules: {', '.join(f'{key}={value}' for key, value in self.in_brief().items())}>"

    def in_full(self) -> dict[str, Any]:
        return {"preset": self.preset} | {key: getattr(self, key) for key in CHOICES}

    def in_brief(self) -> dict[str, Any]:
        """The preset, the months and whatever differs from the preset."""
        return dict(_in_brief(self))


PRESETS = {
    "standard": Rules(),
    "stakes": Rules(
        preset="stakes",
        months=8,
        viewing="cheap",
        double_at_seven=False,
        call_bonus="own",
        stacking="full",
        dealer_privilege=1,
        hand_yaku=False,
        stake=30,
    ),
    "nintendo-style": Rules(preset="nintendo-style", one_call=True, stacking="best"),
}

CHOICES: dict[str, Sequence[object]] = {
    "months": range(1, 13),
    "viewing": ("on", "off", "cheap", "rain"),
    "cup_is_chaff": (True, False),
    "double_at_seven": (True, False),
    "call_bonus": ("opponent", "own", "none"),
    "one_call": (True, False),
    "stacking": ("standard", "full", "best"),
    "dealer_privilege": (0, 1, 6),
    "hand_yaku": (True, False),
    "monthly_cards": (True, False),
    "stake": range(1_000_001),
    "free_discard": (True, False),
}


WrittenRules = Rules | str | Mapping[str, Any]


def rules_from(written: WrittenRules) -> Rules:
    """Rules as the public API takes them: a preset's name, a record's `rules`, or `Rules`."""
    if isinstance(written, Rules):
        written = written.in_full()  # anybody can make a `Rules`, so it is checked too
    return parse_rules({"preset": written} if isinstance(written, str) else written)


def parse_rules(written: Mapping[str, Any]) -> Rules:
    """Read rules as records and messages write them: `{"preset": "stakes", "months": 3}`."""
    changes = dict(written)
    preset = changes.pop("preset", "standard")
    if not isinstance(preset, str) or preset not in PRESETS:
        raise Illegal(
            "rules.unknown-preset",
            f"unknown preset {quoted(preset)}; use {', '.join(PRESETS)}",
            written=shown(preset),
            choices=list(PRESETS),
        )
    for key, value in changes.items():
        if key not in CHOICES:
            raise Illegal("rules.unknown", f"unknown rule {quoted(key)}", written=shown(key))
        choices = CHOICES[key]
        # Types are compared too, because True == 1.
        if type(value) is not type(choices[0]) or value not in choices:
            raise _wrong_value(key, value)
    return replace(PRESETS[preset], **changes) if changes else PRESETS[preset]


@lru_cache(maxsize=256)
def _in_brief(rules: Rules) -> dict[str, Any]:
    preset = PRESETS[rules.preset]
    return {
        key: value
        for key, value in rules.in_full().items()
        if key in ("preset", "months") or value != getattr(preset, key)
    }


def _wrong_value(key: str, value: object) -> Illegal:
    choices, written = CHOICES[key], shown(value)
    if isinstance(choices, range):
        least, most = choices[0], choices[-1]
        text = f"rule {key} must be a whole number from {least} to {most}, not {quoted(value)}"
        return Illegal(
            "rules.out-of-range", text, rule=key, written=written, least=least, most=most
        )
    names = [str(choice).lower() for choice in choices]
    text = f"rule {key} must be {' or '.join(names)}, not {quoted(value)}"
    return Illegal("rules.wrong-value", text, rule=key, written=written, choices=names)
