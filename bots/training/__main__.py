"""`python -m bots.training` makes the files in bots/kernel/policies."""

from argparse import ArgumentParser
from pathlib import Path

from tqdm import tqdm

from bots.kernel import weights
from bots.training.schedule import Progress, adapt, total_games, train, train_values
from games.engine.table import TABLE_SIZES


def main() -> None:
    parser = ArgumentParser(prog="python -m bots.training", description="Learn the expert's networks.")
    parser.add_argument("--players", type=int, nargs="+", choices=TABLE_SIZES, default=TABLE_SIZES)
    parser.add_argument("--games", type=int, default=6_000_000, help="for a policy that starts from nothing")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--into", type=Path, default=weights.DIRECTORY)
    parser.add_argument("--values-only", action="store_true", help="keep the policies that are in --into")
    options = parser.parse_args()
    for players in options.players:
        total = total_games(options.games, options.values_only)
        with tqdm(desc=f"{players} players", total=total, unit="game", unit_scale=True, disable=None) as bar:
            if not options.values_only:
                _make_policies(players, options.games, options.seed, options.into, bar.update)
            _make_values(players, options.games, options.seed, options.into, bar.update)


def _make_policies(players: int, games: int, seed: int, into: Path, progress: Progress) -> None:
    policies = train(players, games, seed, progress)
    weights.save(policies, players, into)
    weights.save(adapt(policies, players, games, seed, progress), players, into, house=True)


def _make_values(players: int, games: int, seed: int, into: Path, progress: Progress) -> None:
    policies, adapted = weights.load(players, into), weights.load(players, into, house=True)
    default, house = train_values(policies, adapted, players, games, seed, progress)
    weights.save_values(default, players, into)
    weights.save_values(house, players, into, house=True)


if __name__ == "__main__":
    main()
