"""Single rounds of every kind, for the tools that measure the opponents and the coach."""

import argparse
import random
from collections.abc import Iterator, Sequence

from wizard_game.bots.choose import choose_move
from wizard_game.bots.roster import Level
from wizard_game.core.match import Match
from wizard_game.core.view import View
from wizard_game.games import EDITIONS, Edition


def parser_for(description: str | None, rounds: int, level: Level | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game", choices=EDITIONS)
    parser.add_argument("--level", type=Level, choices=list(Level), default=level, help="who plays the first seat")
    parser.add_argument("--rounds", type=int, default=rounds, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0)
    return parser


def sample_rounds(edition: Edition, count: int, rng: random.Random) -> Iterator[Match]:
    """Each is the first round of a long game, so that nobody plays for the final ranking yet."""
    for _ in range(count):
        rules = edition.rules(rng.choice(edition.game.seat_counts))
        if len(set(rules.hand_sizes)) > 1:
            rules = edition.rules(rules.players, schedule=[rng.choice(rules.hand_sizes), *rules.hand_sizes])
        yield Match(rules, [rules.deal(0, rng)], rng.randrange(rules.players))


def turns_of_first_seat(match: Match, levels: Sequence[Level], seed: int) -> Iterator[View]:
    """The caller makes the move for each view that it is given."""
    while (seat := match.to_move) is not None:
        if seat:
            match.apply(choose_move(match.view(seat), levels[seat], None, seed))
        else:
            yield match.view(seat)
