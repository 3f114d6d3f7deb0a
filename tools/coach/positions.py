"""Decisions from play, for the coach's tools."""

import itertools
import random
from collections.abc import Iterator, Sequence

from wizard_game.bots.choose import choose_move
from wizard_game.bots.roster import Character, Level
from wizard_game.core.view import View
from wizard_game.games import EDITIONS
from wizard_game.session.live import has_choice
from wizard_game.session.record import Record, RoundRecord, Seat


def decisions_in_play(
    game: str, seed: int, opponents: Sequence[Level], largest_hand: int = 20
) -> Iterator[tuple[Record, View]]:
    """Without end. Each record stops at a real choice of its first seat, in the first round of a long game."""
    rng = random.Random(seed)
    for number in itertools.count():
        rules = EDITIONS[game].rules(rng.choice(EDITIONS[game].game.seat_counts))
        if len(set(rules.hand_sizes)) > 1:
            size = rng.choice([size for size in rules.hand_sizes if size <= largest_hand])
            rules = EDITIONS[game].rules(rules.players, schedule=[size, 10, 10, 10])
        others = rng.sample(list(Character), rules.players - 1)
        seats = Seat("You"), *(Seat(each.label, rng.choice(opponents), each) for each in others)
        record = Record(rules, seats, rng.randrange(rules.players), (RoundRecord(rules.deal(0, rng)),))
        match = record.fresh_match()
        while (seat := match.to_move) is not None:
            view = match.view(seat)
            if has_choice(match, 0):
                yield record, view
            move = choose_move(view, seats[seat].bot or Level.ADEPT, None, number)
            record = record.with_move(0, move)
            match.apply(move)
