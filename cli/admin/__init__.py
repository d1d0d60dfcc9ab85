"""Do what a host does at the desk. The servers may keep running."""

import argparse
import asyncio
import json

from koikoi.server.api.requests.desk.action import ACTIONS

from ..files import printable
from ..options import read_settings
from .arguments import add_arguments, given_fields
from .perform import perform
from .wording import lines

__all__ = ["add_arguments", "run"]


def run(args: argparse.Namespace) -> int:
    settings, action = read_settings(args), ACTIONS[args.verb]
    reply = asyncio.run(perform(settings, action, given_fields(args)))
    if args.json:
        print(json.dumps(reply))
    else:
        for line in lines(args.verb, reply, settings):
            print(printable(line))
    return 0
