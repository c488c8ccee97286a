"""`python -m bots.arena` is the arena without Django."""

import sys
from argparse import ArgumentParser

from bots.arena import command
from bots.arena.entrants import ArenaError


def main() -> None:
    parser = ArgumentParser(prog="python -m bots.arena", description=command.HELP)
    command.add_arguments(parser)
    try:
        print(command.report(vars(parser.parse_args()), progress=True))
    except ArenaError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
