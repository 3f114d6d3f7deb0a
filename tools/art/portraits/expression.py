"""What a face does: the set of its eyes, brows and mouth, and how the head is held."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from tools.art.drawing import Art, place


class Mood(StrEnum):
    RESTING = auto()
    THINKING = auto()
    PLEASED = auto()
    STUNG = auto()
    TRIUMPHANT = auto()


class Shut(Enum):
    SMILING = auto()
    LOWERED = auto()
    SCREWED = auto()


@dataclass(frozen=True)
class Eye:
    opening: float = 1
    # How far the lower lid rises.
    squint: float = 0
    # Positive is angry, negative is sad.
    slant: float = 0
    iris: float = 1


@dataclass(frozen=True)
class Brow:
    """How far each part is lifted."""

    inner: float = 0
    arch: float = 0
    outer: float = 0


@dataclass(frozen=True)
class Mouth:
    width: float = 11
    smile: float = 3
    smirk: float = 0
    gape: float = 0
    clenched: bool = False
    shift: float = 0


OPEN = Eye()
WIDE = Eye(1.45, -2.5, iris=0.7)
SLY = Eye(0.6, 1, 1)
LEVEL = Brow()
RAISED = Brow(3, 4, 2)
COCKED = Brow(2, 8, 3)
KNITTED = Brow(-4, -3, 0)
ANGRY = Brow(-7, -1, 6)
WORRIED = Brow(8, -1, -3)
SMILE = Mouth()


@dataclass(frozen=True)
class Expression:
    """Pairs are the picture's left, then its right."""

    eyes: tuple[Eye | Shut, Eye | Shut] = (OPEN, OPEN)
    brows: tuple[Brow, Brow] = (LEVEL, LEVEL)
    mouth: Mouth = SMILE
    gaze: tuple[float, float] = (0, 0)
    tilt: float = 0
    turn: float = 0
    nod: float = 0
    flush: float = 0

    def tilted(self, *head: Art) -> Art:
        """Whatever moves with the head, which pivots on the neck."""
        return place(place(head, 0, -30), self.turn / 2, 30 + self.nod * 0.7, 1, self.tilt)

    def turned(self, *features: Art, depth: float = 1) -> Art:
        """Whatever lies on the face, and slides across it as the head turns and nods."""
        return place(features, self.turn * depth, self.nod * depth)
