"""Review a record: the best alternative to each mistake, and luck against skill."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record")


def run(args: argparse.Namespace) -> int:
    raise NotImplementedError
