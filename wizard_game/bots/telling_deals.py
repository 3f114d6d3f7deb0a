"""Finds, among some deals, the one on which careful play gains most over careless play."""

import random
from collections.abc import Sequence

import numpy as np

from wizard_game.bots.network.weights import shipped
from wizard_game.bots.players import answer_all
from wizard_game.bots.roster import Level
from wizard_game.bots.rounds.cards import codes_of
from wizard_game.bots.rounds.moves import start_rounds
from wizard_game.bots.skills import SKILLS, Skill, seating_of
from wizard_game.core.deal import Deal
from wizard_game.core.variant import Variant

_TRIES = 6
_PLAYERS = (Skill(carelessness=1), SKILLS[Level.ADEPT], SKILLS[Level.NOVICE])
_WEIGHTS = (4, -3, -1)
"""The weights of their scores. It is the Adept that is hardest to tell from a careful player."""


def most_telling(rules: Variant, deals: Sequence[Deal], dealer: int, opponents: Level, seed: int) -> int:
    """The number of the deal on which careful play gains most.

    Each kind of player has the first seat a few times, with other misjudgements all round.
    """
    decks = np.array(
        [
            codes_of((*(card for cards in zip(*deal.hands, strict=True) for card in cards), *deal.stock))
            for deal in deals
        ]
    )
    rng, merits = random.Random(seed), np.zeros(len(deals), int)
    table = seating_of([SKILLS[opponents]] * rules.players, _TRIES * len(deals), rng)
    for skill, weight in zip(_PLAYERS, _WEIGHTS, strict=True):
        rounds = start_rounds(rules, decks.T.repeat(_TRIES, axis=1), len(deals[0].hands[0]), dealer, ())
        table.is_novice[0], table.carelessness[0] = skill[:2]
        while turn := rounds.turn():
            rounds.step(turn, answer_all(rounds, turn, table, shipped(rules.edition)))
        merits += weight * rules.point_sign * rounds.scores()[0].reshape(-1, _TRIES).sum(axis=1)
    return int(merits.argmax())
