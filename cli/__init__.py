"""The `koikoi` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

COMMANDS = ("serve", "admin", "replay", "review", "arena", "bot", "backup", "restore")


def main(arguments: Sequence[str] | None = None) -> int:
    from importlib.metadata import version

    from koikoi.engine.errors import Illegal

    from .failure import Failure
    from .files import printable

    arguments = sys.argv[1:] if arguments is None else arguments
    parser = argparse.ArgumentParser(prog="koikoi", description="Host, replay and study Koi-Koi.")
    parser.add_argument("--version", action="version", version=f"koikoi {version('koikoi')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    # Only the chosen command is imported, so that `replay` does not wait for the server's imports.
    for name in [name for name in arguments[:1] if name in COMMANDS] or COMMANDS:
        module = import_module(f"{__name__}.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(arguments)

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    try:
        status: int = args.run(args)
        sys.stdout.flush()
        return status
    except (Failure, Illegal) as error:
        print(f"koikoi: {printable(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
