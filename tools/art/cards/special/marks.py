"""A pictogram for each special card, 100 wide about the origin. Each is known by its outline alone."""

from dataclasses import dataclass, replace

from tools.art.drawing import Art, fill
from tools.art.geometry import box, oval, star, symmetric
from tools.art.paint import WHITE, darker, down, lighter, mix


@dataclass(frozen=True)
class Mark:
    colour: str
    solids: tuple[str, ...]
    details: tuple[str, ...] = ()

    def corner(self) -> Art:
        """Nearly white, to stand out from a card of its own colour."""
        return self._painted(mix(self.colour, WHITE, 0.9), mix(self.colour, WHITE, 0.55))

    def symbol(self) -> Art:
        return self._painted(lighter(self.colour, 0.25), self.colour)

    def _painted(self, top: str, bottom: str) -> Art:
        # One gradient spans all the parts, which are filled apart so that overlaps leave no holes.
        whole = fill(box(-50, -50, 100, 100), down(top, bottom))
        return [
            [replace(whole, path=solid) for solid in self.solids],
            [fill(detail, darker(self.colour, 0.85)) for detail in self.details],
        ]


_DRAGON = (
    "M-49-13Q-48-23-39-24L-33-20L-18-25Q-12-34-2-33Q8-46 26-49Q17-41 15-32Q28-40 44-37Q33-32 28-23"
    "L45-16L35-9L49 4L37 7L48 24L36 24L44 47H-10C-12 30 8 24 8 10Q2 7-6 11L-30 22Q-39 22-42 14L-35 13L-33 6L-28 10"
    "L-10-4L-28-5L-32 2L-36-5L-46-3Z"
)
_FAIRY_WINGS = "M0-10H8C16-30 32-46 48-47C52-24 44-2 24 6C40 12 44 28 38 42Q26 42 17 33L6 32L3 49H0"
_FAIRY_WING_GAPS = "M8-9L11-12Q9 4 12 12L21 38L17 36L7 12ZM-8-9L-11-12Q-9 4-12 12L-21 38L-17 36L-7 12Z"
_WOLF = "M0-26L13-24L37-49Q45-30 38-11L49 8L38 9L43 25L28 24L16 36Q12 49 0 49"
_WOLF_EYES = "M7 5L28-8Q26 7 7 5ZM-7 5L-28-8Q-26 7-7 5Z"
_THREE_BALLS = (
    oval(0, -26, 20) + oval(-29, 24, 20) + oval(29, 24, 20),
    "M-25-27Q-44-17-41 2Q-35-11-23-16ZM25-27Q44-17 41 2Q35-11 23-16ZM-13 42Q0 45 13 42Q0 55-13 42Z",
)
_CLOUD = "M-29 30A19 19 0 0 1-32-8A25 25 0 0 1 15-22A16 16 0 0 1 36-4A17.2 17.2 0 0 1 32 30Z"
_MASK = "M0-38Q20-38 38-48C44-6 34 34 0 49"
_MASK_DARK_HALF = "M0-31Q18-31 32-38C35-4 27 28 0 41V28Q14 26 20 11Q10 17 0 17ZM27-8Q19-24 6-7Q17-2 27-8Z"
_MASK_DARK_FEATURES = "M-29-8Q-20-24-7-7Q-18-2-29-8ZM0 28Q-14 26-20 11Q-10 17 0 17Z"
_CAULDRON = "M0-14H42Q49-8 42-2H36C50 14 44 30 32 38L38 49H25L19 43Q10 45 0 45"
_BAT = "M0-14L5-14L12-29L14-8Q26-10 30-36Q52-16 49 18Q40 6 32 20Q22 10 15 26Q6 24 0 40"

MARKS = {
    "DRAGON": Mark("#ff8c3a", (_DRAGON,), ("M-15-16L3-24Q2-11-15-16Z",)),
    "FAIRY": Mark("#5ce8d4", (symmetric(_FAIRY_WINGS), oval(0, -22, 9.5)), (_FAIRY_WING_GAPS,)),
    "BOMB": Mark(
        "#d0d4e0",
        (oval(-11, 14, 35), "M-2-20L8-31L28-13L18-2ZM13-22L29-37L34-32L18-17Z", star(33, -33, 17, 7, 0.45)),
        ("M-37 14Q-36-10-13-12Q-29-3-37 14Z",),
    ),
    "WEREWOLF": Mark("#a0b8e0", (symmetric(_WOLF),), (_WOLF_EYES, "M-10 27H10Q8 38 0 39Q-8 38-10 27Z")),
    "JUGGLER": Mark("#ffcc48", _THREE_BALLS),
    "CLOUD": Mark("#8cd4ff", (_CLOUD,)),
    "SHAPESHIFTER": Mark("#d8a0ff", (symmetric(_MASK),), (_MASK_DARK_HALF, _MASK_DARK_FEATURES)),
    "WITCH": Mark(
        "#a8e040",
        (symmetric(_CAULDRON), oval(-15, -28, 9), oval(11, -38, 11), oval(27, -23, 5)),
        ("M-36-2H36L39 3H-39Z",),
    ),
    "VAMPIRE": Mark("#ff5c70", (symmetric(_BAT),)),
}
