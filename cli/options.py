"""Settings as command-line flags."""

import argparse
from collections.abc import Iterable

from pydantic import ValidationError

from koikoi.server.settings import Settings

from .failure import Failure


def add_settings(parser: argparse.ArgumentParser, names: Iterable[str]) -> None:
    for name in names:
        field = Settings.model_fields[name]
        has_default = not field.default_factory and field.default not in (None, ())
        default = f" (default: {field.default})" if has_default else ""
        parser.add_argument(_flag(name), help=f"{field.description}{default}")


def read_settings(args: argparse.Namespace) -> Settings:
    """Flags win over `KOIKOI_*` variables."""
    given = {k: v for k, v in vars(args).items() if k in Settings.model_fields and v is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        raise Failure(f"{_flag(name)} (KOIKOI_{name.upper()}): {first['msg']}") from None


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
