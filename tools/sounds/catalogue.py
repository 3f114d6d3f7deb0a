"""Every sound that the game asks for: its recipe, length, room and level."""

from collections.abc import Callable
from dataclasses import dataclass

from numpy.random import Generator

from tools.sounds import foley, music
from tools.sounds.room import HALL, PARLOUR, Room
from tools.sounds.signals import Signal
from tools.sounds.special import cues as special

# Low enough that the sharpest sound reaches it without a limiter.
REFERENCE_LUFS = -23.0


@dataclass(frozen=True)
class Cue:
    name: str
    recipe: Callable[[Generator], Signal]
    seconds: float
    room: Room
    takes: int = 1
    trim_db: float = 0

    @property
    def target_lufs(self) -> float:
        return REFERENCE_LUFS + self.trim_db

    @property
    def file_names(self) -> list[str]:
        if self.takes == 1:
            return [f"{self.name}.wav"]
        return [f"{self.name}-{take}.wav" for take in range(1, self.takes + 1)]


# The more often a cue is heard, the lower it is trimmed. Three deals share one loudness window,
# which brings a run of them back to within a few decibels of the reference.
CUES = (
    Cue("shuffle", foley.shuffle, 0.72, PARLOUR),
    Cue("deal", foley.deal, 0.09, PARLOUR, takes=3, trim_db=-6),
    Cue("play", foley.play, 0.2, PARLOUR, takes=4, trim_db=-3),
    Cue("gather", foley.gather, 0.42, PARLOUR, trim_db=-3),
    Cue("bid", foley.bid, 0.22, PARLOUR, trim_db=-3),
    Cue("seal", foley.seal, 0.2, PARLOUR, trim_db=-3),
    Cue("tap", foley.tap, 0.1, PARLOUR, trim_db=-6),
    Cue("refuse", foley.refuse, 0.32, PARLOUR, trim_db=-3),
    Cue("wizard", music.wizard, 0.95, HALL),
    Cue("jester", music.jester, 0.75, PARLOUR),
    Cue("made", music.made, 1.2, HALL),
    Cue("missed", music.missed, 1.1, HALL),
    Cue("turn", music.turn, 0.4, PARLOUR, trim_db=-6),
    Cue("victory", music.victory, 2.6, HALL),
    # A held tone seems louder than a struck one that measures the same.
    Cue("dragon", special.dragon, 1.05, HALL),
    Cue("fairy", special.fairy, 0.9, HALL, trim_db=-2),
    Cue("bomb", special.bomb, 1.05, HALL),
    Cue("werewolf", special.werewolf, 1.2, HALL, trim_db=-2),
    Cue("juggler", special.juggler, 0.85, PARLOUR),
    Cue("cloud", special.cloud, 1.05, HALL, trim_db=-2),
    Cue("shapeshifter", special.shapeshifter, 0.95, HALL, trim_db=-1),
    Cue("witch", special.witch, 0.95, PARLOUR, trim_db=-1),
    Cue("vampire", special.vampire, 1.15, HALL, trim_db=-1),
)
