"""`python -m bots.training` makes the files in bots/kernel/policies."""

from argparse import ArgumentParser
from pathlib import Path

from tqdm import tqdm

from bots.kernel import weights
from bots.training.schedule import adapt, total_games, train
from games.engine.table import TABLE_SIZES


def main() -> None:
    parser = ArgumentParser(prog="python -m bots.training", description="Learn the expert's policies.")
    parser.add_argument("--players", type=int, nargs="+", choices=TABLE_SIZES, default=TABLE_SIZES)
    parser.add_argument("--games", type=int, default=6_000_000, help="for a policy that starts from nothing")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--into", type=Path, default=weights.DIRECTORY)
    options = parser.parse_args()
    for players in options.players:
        total = total_games(options.games)
        with tqdm(desc=f"{players} players", total=total, unit="game", unit_scale=True, disable=None) as bar:
            policies = train(players, options.games, options.seed, bar.update)
            weights.save(policies, players, options.into)
            adapted = adapt(policies, players, options.games, options.seed, bar.update)
            weights.save(adapted, players, options.into, house=True)


if __name__ == "__main__":
    main()
