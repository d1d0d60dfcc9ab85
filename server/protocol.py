"""Every request that a client may send. docs/protocol.md is checked against these models."""

import unicodedata
from typing import Annotated, Any, ClassVar, Literal

import msgpack
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from koikoi.engine.errors import quoted

from .codes import tidy
from .refusal import Refusal

MAX_FRAME_BYTES = 4096
MAX_NESTING = 4

REQUESTS: dict[str, type["Request"]] = {}


def _one_line(text: str) -> str:
    if any(unicodedata.category(character) in ("Cc", "Zl", "Zp") for character in text):
        raise ValueError("must not hold control characters or line breaks")
    return text.strip()


Code = Annotated[str, Field(max_length=40), AfterValidator(tidy)]
Name = Annotated[str, Field(max_length=24), AfterValidator(_one_line)]
Seconds = Annotated[int, Field(ge=5, le=600)]
MonthNumber = Annotated[int, Field(ge=1, le=12)]
WrittenRules = Annotated[dict[str, Any], Field(default_factory=dict)]


class Request(BaseModel):
    """A subclass's name, in lower case, is its `t`."""

    model_config = ConfigDict(strict=True)
    cost: ClassVar[float] = 1  # against the connection's rate limit

    id: int | None = None

    def __init_subclass__(cls) -> None:
        if not cls.__name__.startswith("_"):
            REQUESTS[cls.__name__.lower()] = cls


class _InRoom(Request):
    room: Code


class _InTournament(Request):
    tournament: Code


class Hello(Request):
    protocol: Annotated[int, Field(ge=1, le=1)]
    token: Annotated[str, Field(max_length=200)] | None = None
    name: Name | None = None
    bot: bool = False
    entropy: bool = False


class Create(Request):
    rules: WrittenRules
    opponent: Literal["friend", "easy", "normal", "hard"] = "friend"
    clock: Seconds | None = None
    public: bool = False
    lesson: Literal["first-month"] | None = None


class Sit(_InRoom): ...


class Watch(_InRoom): ...


class Seek(Request):
    rules: WrittenRules


class Act(_InRoom):
    at: int
    move: Annotated[str, Field(max_length=40)]


class Resign(_InRoom): ...


class Peek(_InRoom): ...


class Leave(Request): ...


class Entropy(_InRoom):
    entropy: Annotated[str, Field(pattern=r"^[0-9a-f]{2,64}$")]


class Ready(_InRoom):
    month: MonthNumber


class Rematch(_InRoom): ...


class Hurry(_InRoom): ...


class Emote(_InRoom):
    emote: Literal["hello", "nice", "wow", "think", "oops", "thanks"]


class Suggest(_InRoom): ...


class Hint(_InRoom):
    cost = 10


class Guide(Request):
    rules: WrittenRules


class Qr(Request):
    cost = 10
    text: Annotated[str, Field(min_length=1, max_length=300)]


class Ping(Request): ...


class Replay(_InRoom):
    cost = 10


class Upload(Request):
    cost = 0  # the handler charges it, because a refusal must also drop the earlier pieces
    data: bytes
    more: bool = False


class Review(_InRoom):
    month: MonthNumber


class Rename(Request):
    name: Name


class Profile(Request):
    cost = 3
    offset: Annotated[int, Field(ge=0, le=1_000_000)] = 0


class Ratings(Request):
    cost = 5


class Link(Request):
    cost = 5


class Redeem(Request):
    cost = 5
    code: Code


class Export(Request):
    cost = 20


class Forget(Request):
    cost = 20


class Lobby(Request):
    cost = 3


class Organise(Request):
    name: Annotated[str, Field(min_length=1, max_length=60), AfterValidator(_one_line)]
    system: Literal["swiss", "round-robin"]
    rules: WrittenRules
    rounds: Annotated[int, Field(ge=1, le=15)] | None = None
    clock: Seconds = 60
    wait: Annotated[int, Field(ge=5, le=1800)] = 120


class Follow(_InTournament):
    cost = 3


class Unfollow(Request): ...


class Enter(_InTournament): ...


class Withdraw(_InTournament):
    player: Annotated[str, Field(max_length=40)] | None = None


class Start(_InTournament): ...


class Malformed(Refusal):
    def __init__(self, message: str, request_id: object = None) -> None:
        super().__init__("malformed", message)
        self.id = request_id if type(request_id) is int else None


def decode(frame: bytes) -> Request:
    try:
        fields = msgpack.unpackb(frame)
    except (ValueError, TypeError, OverflowError, msgpack.UnpackException):
        raise Malformed("the frame is not one msgpack map with string keys") from None
    if not isinstance(fields, dict):
        raise Malformed("a message must be a msgpack map")
    kind = fields.get("t")
    if _too_deep(fields, MAX_NESTING):
        raise Malformed(f"a message nests at most {MAX_NESTING} deep", fields.get("id"))
    model = REQUESTS.get(kind) if isinstance(kind, str) else None
    if model is None:
        raise Malformed(f"unknown message type {quoted(kind)}", fields.get("id"))
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        field = first["loc"][0] if first["loc"] else kind
        cause = first["msg"].removeprefix("Value error, ")
        raise Malformed(f"{field}: {cause}", fields.get("id")) from None


def _too_deep(container: dict[Any, Any] | list[Any], levels: int) -> bool:
    for item in container.values() if isinstance(container, dict) else container:
        if type(item) in (dict, list) and (levels == 1 or _too_deep(item, levels - 1)):
            return True
    return False
