"""Save everything in the store to one file. The server may keep running."""

import argparse
import asyncio
from pathlib import Path

from koikoi.server.store.backup import take_backup
from koikoi.server.store.backup_file import BadBackup, write_backup
from koikoi.server.store.errors import CannotOpen

from .failure import Failure
from .files import printable
from .options import add_settings, read_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup to write or replace")
    add_settings(parser, ("redis", "data_dir"))


def run(args: argparse.Namespace) -> int:
    settings = read_settings(args)
    try:
        backup = asyncio.run(take_backup(settings.redis, settings.data_dir))
    except (CannotOpen, OSError) as error:
        raise Failure(str(error)) from None
    try:
        write_backup(args.file, backup)
    except OSError as error:
        raise Failure(f"{args.file}: {error.strerror}") from None
    except BadBackup as error:
        raise Failure(f"{args.file}: {error}") from None
    print(printable(f"Saved {backup.summary} to {args.file}"))
    return 0
