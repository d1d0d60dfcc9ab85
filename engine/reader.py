"""Reading a record as people save and type it, and checking that it is a legal game."""

import json
import re
import unicodedata
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, StrictBool, ValidationError

from .deal import Deal
from .errors import Illegal, quoted
from .match import Forfeit, Match, start_match
from .record import FORMAT, Proof, Record, check_proof, result_of
from .rules import parse_rules

MAX_BYTES = 1024 * 1024
TOO_LARGE = "the file is larger than the limit of 1 MiB"


def _words(written: object) -> list[str]:
    if isinstance(written, list) and all(isinstance(word, str) for word in written):
        written = ",".join(written)
    if not isinstance(written, str):
        raise ValueError("must be a string or a list of strings")
    text = unicodedata.normalize("NFKC", written).lower()
    text = re.sub(r"koi[ \-‐–]?koi", "koikoi", " ".join(text.split()))
    # `8a >8c` and `8a> 8c` are two moves each, so only an arrow that stands alone is joined up.
    return re.findall(r"[^ ,;、]+", text.replace(" > ", ">"))


Words = Annotated[tuple[str, ...], BeforeValidator(_words)]
Seat = Annotated[int, Field(strict=True, ge=0, le=1)]
Hash = Annotated[str, Field(pattern=r"^[0-9a-fA-F]{64}$")]
Hex = Annotated[str, Field(pattern=r"^[0-9a-fA-F]{0,64}$")]


class _Month(BaseModel):
    dealer: Seat
    hands: tuple[Words, Words]
    table: Words
    deck: Words
    moves: Words = ()
    seed: Hash | None = None


class _Shuffle(BaseModel):
    commitment: Hash
    entropy: tuple[Hex, Hex]


class _Forfeit(BaseModel):
    seat: Seat
    reason: Literal["resign", "timeout", "no-show"]


class _MonthResult(BaseModel):
    winner: Seat | None = None
    points: list[int] = Field(default=[], max_length=2)


class _Result(BaseModel):
    months: list[_MonthResult] = Field(default=[], max_length=12)
    totals: list[int] = Field(default=[], max_length=2)
    over: StrictBool = False
    winner: Seat | None = None


class _File(BaseModel):
    rules: dict[str, Any] = {}
    players: tuple[str, str] = ("Player 1", "Player 2")
    months: list[_Month] = Field(max_length=13, fail_fast=True)
    shuffle: _Shuffle | None = None
    forfeit: _Forfeit | None = None
    result: _Result | None = None


def read_record(data: bytes) -> Record:
    """Play a record through the engine. `Illegal` names the month, the move and the cause."""
    file = _parse(data)
    rules = {k: v.strip().lower() if isinstance(v, str) else v for k, v in file.rules.items()}
    match = start_match(parse_rules(rules))
    for number, month in enumerate(file.months, 1):
        match = _play_month(match, number, month)
    if file.forfeit:
        match = match.give_up(Forfeit(file.forfeit.seat, file.forfeit.reason))
    if proof := _proof(file):
        check_proof(match, proof)
    if file.result:
        _check_result(file.result.model_dump(exclude_unset=True), result_of(match))
    # JSON can spell half of a surrogate pair, which no terminal or socket can carry.
    first, second = (name.encode(errors="replace").decode() for name in file.players)
    return Record(match, (first, second), proof)


def _parse(data: bytes) -> _File:
    if len(data) > MAX_BYTES:
        raise Illegal(TOO_LARGE)
    try:
        fields = json.loads(data, object_pairs_hook=_without_repeats, strict=False)
    except UnicodeDecodeError:
        raise Illegal("the text is not UTF-8 or UTF-16; save it as UTF-8") from None
    except json.JSONDecodeError as error:
        raise Illegal(
            f"not JSON: {error.msg} (line {error.lineno}, column {error.colno})"
        ) from None
    except RecursionError:
        raise Illegal("not a record: it is nested too deeply") from None
    except Illegal:
        raise
    except ValueError:
        raise Illegal("not a record: a number is too long") from None
    if not isinstance(fields, dict) or "format" not in fields:
        raise Illegal('not a record: it must be a JSON object with "format": 1')
    if type(fields["format"]) is not int or fields["format"] != FORMAT:
        raise Illegal(f"unknown format {quoted(fields['format'])}; this version reads {FORMAT}")
    try:
        return _File.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        place = [str(part) for part in first["loc"]]
        if place[0] == "months" and len(place) > 1:
            place[:2] = [f"month {int(place[1]) + 1}"]
        cause = re.sub(r"^Value error, | or instance of \w+", "", first["msg"])
        raise Illegal(f"{', '.join(place)}: {cause}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for written, value in pairs:
        key = written.strip().lower()
        if key in fields:
            raise Illegal(f"the key {quoted(key)} is written twice")
        fields[key] = value
    return fields


def _play_month(match: Match, number: int, month: _Month) -> Match:
    try:
        match = match.deal(Deal(month.dealer, month.hands, month.table, month.deck))
    except Illegal as error:
        raise Illegal(f"month {number}, deal: {error}") from None
    for count, move in enumerate(month.moves, 1):
        try:
            match = match.play(move)
        except Illegal as error:
            raise Illegal(f"month {number}, move {count} {quoted(move)}: {error}") from None
    return match


def _proof(file: _File) -> Proof | None:
    seeds = [month.seed for month in file.months]
    if file.shuffle is None:
        if any(seeds):
            raise Illegal('the months have seeds, but "shuffle" is missing')
        return None
    if None in seeds:
        raise Illegal(f"month {seeds.index(None) + 1}: the shuffle's proof needs its seed")
    first, second = file.shuffle.entropy
    return Proof(
        bytes.fromhex(file.shuffle.commitment),
        (first.lower(), second.lower()),
        tuple(bytes.fromhex(seed) for seed in seeds if seed),
    )


def _check_result(written: dict[str, Any], played: dict[str, Any]) -> None:
    def compare(place: str, written: dict[str, Any], played: dict[str, Any]) -> None:
        for key, value in written.items():
            if value != played[key]:
                says, gives = json.dumps(value)[:40], json.dumps(played[key])
                raise Illegal(f"{place}the result says {key} {says}, but the moves give {gives}")

    if (months := written.pop("months", None)) is not None:
        for number, pair in enumerate(zip(months, played["months"], strict=False), 1):
            compare(f"month {number}: ", *pair)
        compare("", {"months": len(months)}, {"months": len(played["months"])})
    compare("", written, played)
