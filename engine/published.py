"""The files of KoiKoi-AI (github.com/guansanghai/KoiKoi-AI), the public data set of human games.

They are played under the `stakes` rules. Players are 1 and 2, a card is `[month, 1 to 4]` in the
order of our letters, and the deck is drawn from its end.
"""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, model_validator

from .cards import DECK, Card, Cards
from .deal import Deal
from .errors import Illegal
from .match import Match, start_match
from .month import Month
from .moves import KOIKOI, STOP, Move
from .record import check_claims, result_of
from .rules import parse_rules

_NAMES = {(index // 4 + 1, index % 4 + 1): card for index, card in enumerate(DECK)}


def _card(written: object) -> Card:
    match written:
        case [int(month), int(rank)] if (month, rank) in _NAMES:
            return _NAMES[month, rank]
    raise ValueError("must be a card, from [1, 1] to [12, 4]")


_Card = Annotated[Card, BeforeValidator(_card)]
_Cards = Annotated[tuple[_Card, ...], Field(max_length=48, fail_fast=True)]
_Points = Annotated[int, Field(ge=-(10**7), le=10**7)]
_Player = Literal[1, 2]


def _numbered(fields: dict[str, Any], prefix: str) -> list[Any]:
    """The values of `turn1`, `turn2` and so on. A gap leaves a null, which is then refused."""
    count = sum(key.startswith(prefix) for key in fields)
    return [fields.get(f"{prefix}{number}") for number in range(1, count + 1)]


class _Part(BaseModel):
    # Keys arrive in lower case.
    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", ""))


class _Turn(_Part):
    player_in_turn: _Player
    discard_card: _Card
    collect_card: _Cards
    draw_card: _Card
    collect_card2: _Cards
    is_koi_koi: StrictBool | None = None


class _Basic(_Part):
    dealer: _Player
    init_hand1: _Cards
    init_hand2: _Cards
    init_board: _Cards
    init_pile: _Cards
    player1_round_pts: _Points | None = None
    player2_round_pts: _Points | None = None


class _Round(_Part):
    basic: _Basic
    turns: list[_Turn] = Field(max_length=16, fail_fast=True)

    @model_validator(mode="before")
    @classmethod
    def _list_turns(cls, fields: Any) -> Any:
        return fields | {"turns": _numbered(fields, "turn")} if isinstance(fields, dict) else fields


class _Info(_Part):
    player1_name: str = "Player 1"
    player2_name: str = "Player 2"
    player1_init_pts: _Points = 30
    player2_init_pts: _Points = 30
    num_round: int = 8


class _Result(_Part):
    player1_end_pts: _Points | None = None
    player2_end_pts: _Points | None = None


class _File(_Part):
    info: _Info
    months: list[_Round] = Field(max_length=12, fail_fast=True)
    result: _Result = _Result()


def is_published(fields: dict[str, Any]) -> bool:
    return "info" in fields and isinstance(fields.get("record"), dict)


def read_published(fields: dict[str, Any]) -> tuple[Match, tuple[str, str]]:
    """The match and the players' names. Every capture and score that the file claims is checked."""
    file = _File.model_validate(fields | {"months": _numbered(fields["record"], "round")})
    info, result = file.info, file.result
    if info.player1_init_pts != info.player2_init_pts:
        raise Illegal("record.unequal-stakes", "the players must start with the same points")
    rules = {"preset": "stakes", "months": info.num_round, "stake": info.player1_init_pts}
    match = start_match(parse_rules(rules))
    for number, month in enumerate(file.months, 1):
        match = _play_month(match, number, month)
    if result.player1_end_pts is not None:
        check_claims({"totals": [result.player1_end_pts, result.player2_end_pts]}, result_of(match))
    return match, (info.player1_name, info.player2_name)


def _play_month(match: Match, number: int, month: _Round) -> Match:
    basic = month.basic
    hands = basic.init_hand1, basic.init_hand2
    deal = Deal(basic.dealer - 1, hands, basic.init_board, basic.init_pile[::-1])
    try:
        match = match.deal(deal)
    except Illegal as error:
        raise error.at(f"month {number}, deal", month=number) from None
    for count, turn in enumerate(month.turns, 1):
        move = len(_month_of(match).moves) + 1
        try:
            match = _play_turn(match, turn)
        except Illegal as error:
            raise error.at(f"month {number}, turn {count}", month=number, move=move) from None
    if basic.player1_round_pts is not None:
        outcome = _month_of(match).outcome
        claimed = {"points": [basic.player1_round_pts, basic.player2_round_pts]}
        check_claims(claimed, {"points": list(outcome.points) if outcome else None}, number)
    return match


def _play_turn(match: Match, turn: _Turn) -> Match:
    before, seat = _month_of(match), turn.player_in_turn - 1
    card, flipped = turn.discard_card, turn.draw_card
    won, also_won = turn.collect_card, turn.collect_card2
    match = match.play(card + _onto(card, won))
    if _month_of(match).drawn:
        match = match.play(_onto(flipped, also_won))
    if _month_of(match).asking and turn.is_koi_koi is not None:
        match = match.play(KOIKOI if turn.is_koi_koi else STOP)
    after = _month_of(match)
    claimed = seat, flipped, {*before.captured[seat], *won, *also_won}, bool(turn.is_koi_koi)
    played = before.turn, before.deck[0], set(after.captured[seat]), after.calls != before.calls
    if claimed != played:
        raise Illegal("record.wrong-turn", "its player, flip, captures or call do not fit the deal")
    return match


def _onto(card: Card, won: Cards) -> Move:
    return next((f">{other}" for other in won if other != card), "")


def _month_of(match: Match) -> Month:
    assert match.month
    return match.month
