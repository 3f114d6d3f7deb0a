"""What sets the levels apart: who rates their moves, how carelessly, and how far they look ahead."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wizard_game.bots.inference.habits import casual_seats
from wizard_game.bots.inference.sampler import random_numbers
from wizard_game.bots.option import Levels
from wizard_game.bots.players import Seating
from wizard_game.bots.roster import Level
from wizard_game.core.view import View


class Skill(NamedTuple):
    is_novice: bool = False
    carelessness: int = 0
    work: int = 0
    """Cards that it may play out in its head for one move."""
    work_to_win: int = 0
    """The same in the last round, where a rating knows nothing of who is ahead."""


CAREFUL = Skill()
SKILLS = {
    Level.NOVICE: Skill(is_novice=True, carelessness=4),
    Level.ADEPT: Skill(carelessness=4),
    Level.EXPERT: Skill(carelessness=1, work_to_win=4_000),
    Level.MASTER: Skill(work=20_000, work_to_win=30_000),
}
_CASUAL, _SHARP = Skill(is_novice=True), SKILLS[Level.ADEPT]
"""The skills that are assumed for a seat whose level is not known.

Even a sharp one strays from the network as often as an Adept does.
"""


def skills_at_the_table(view: View, levels: Levels = ()) -> list[Skill]:
    """By seat, as the view's seat imagines them. It makes no mistakes itself, and reads any level that is not given."""
    levels = levels or [None] * view.players
    unknown = any(level is None for seat, level in enumerate(levels) if seat != view.seat)
    read = [_CASUAL if is_casual else _SHARP for is_casual in casual_seats(view)] if unknown else []
    return [
        CAREFUL if seat == view.seat else SKILLS[level] if level else read[seat] for seat, level in enumerate(levels)
    ]


def seating_of(skills: Sequence[Skill], count: int, rng: random.Random) -> Seating:
    """The same seating for so many rounds."""
    is_novice, carelessness = np.array([skill[:2] for skill in skills], np.int8).T[:, :, None].repeat(count, axis=2)
    seeds = random_numbers(rng, np.uint16, len(skills), count)
    return Seating(is_novice > 0, carelessness, seeds.astype(int))
