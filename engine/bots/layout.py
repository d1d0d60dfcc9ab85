"""The kernel's structures, field for field as the C source in playouts/ declares them."""

from ctypes import LittleEndianStructure as Structure
from ctypes import c_double, c_float, c_int32, c_uint64

from ..cards import of_month
from ..rules import CHOICES
from ..rules import Rules as RuleSet
from ..yaku import chaff_cards
from .goals import bits

MOST_MOVES, MOST_POINTS = 24, 100
FROM_HAND, WITH_FLIP, KOIKOI, STOP = range(4)

_NAMED_RULES = ("viewing", "call_bonus", "stacking")
_NUMBER_RULES = ("double_at_seven", "one_call", "dealer_privilege")


class Rules(Structure):
    _fields_ = (
        ("chaff", c_uint64),
        ("monthly", c_uint64),
        *((key, c_int32) for key in _NAMED_RULES + _NUMBER_RULES),
    )

    @classmethod
    def of(cls, rules: RuleSet, month: int) -> "Rules":
        return cls(
            bits(chaff_cards(rules)),
            bits(of_month(month)) if rules.monthly_cards else 0,
            *(CHOICES[key].index(getattr(rules, key)) for key in _NAMED_RULES),
            *(getattr(rules, key) for key in _NUMBER_RULES),
        )


class Month(Structure):
    _fields_ = (
        ("hand", c_uint64 * 2),
        ("captured", c_uint64 * 2),
        ("table", c_uint64),
        ("calls", c_int32 * 2),
        ("called_at", c_int32 * 2),
        ("turn", c_int32),
        ("dealer", c_int32),
    )


class Move(Structure):
    _fields_ = (("card", c_uint64), ("took", c_uint64), ("kind", c_int32))


class Goal(Structure):
    _fields_ = (
        ("cards", c_uint64),
        ("required", c_uint64),
        ("spoiled_by", c_uint64),
        ("need", c_int32),
        ("urgency", c_int32 * 11),
    )


class Thumb(Structure):
    _fields_ = (
        ("goals", Goal * 16),
        ("size", c_int32),
        ("build", c_int32),
        ("block", c_int32),
        ("most_danger", c_int32 * 8),
    )


class Style(Structure):
    _fields_ = (("by_thumb", c_int32 * 2), ("bars", c_float * (MOST_POINTS + 1) * 2))


class Clue(Structure):
    _fields_ = (
        ("appeal", c_float * 48),
        ("chosen", c_float),
        ("known", c_float),
        ("whim", c_float),
    )


class Unseen(Structure):
    _fields_ = (
        ("cards", c_uint64),
        ("hand_size", c_int32),
        ("clue_count", c_int32),
        ("clues", Clue * 8),
    )


class Task(Structure):
    _fields_ = (
        ("month", Month),
        ("moves", Move * MOST_MOVES),
        ("seed", c_uint64),
        ("size", c_int32),
        ("budget", c_int32),
        ("drops", c_int32),
        ("casual", c_int32),
        ("head_start", c_int32),
        ("point", c_float),
        ("worth", c_float * (2 * MOST_POINTS + 1)),
    )


class Race(Structure):
    _fields_ = (
        ("best", c_int32),
        ("deals", c_int32),
        ("playouts", c_int32),
        ("size", c_int32),
        ("sums", c_double * MOST_MOVES),
        ("gaps", c_double * MOST_MOVES * MOST_MOVES),
    )
