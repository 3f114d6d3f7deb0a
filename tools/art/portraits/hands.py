"""Hands, each with its wrist at the origin, its sleeve below and its thumb on the left."""

from dataclasses import dataclass

from tools.art.drawing import Art, brush, fill, inked, line, mirrored, place
from tools.art.geometry import limb, polar
from tools.art.paint import BRONZE, GILT, across, darker, lighter, mix, slant

KNUCKLES = ((-7.2, -18, 16), (-2.3, -19.5, 18), (2.7, -19, 16.5), (7.3, -17, 13))
PALM = "M-6.5 3C-7-3-11-8-10.2-19Q0-23 10.2-17C11-9 7-3 6.5 3Z"


@dataclass(frozen=True)
class Arm:
    skin: str
    cloth: str
    finger: float = 5.4

    @property
    def _crease(self) -> str:
        return mix(self.skin, "#2a0c1c", 0.78)

    def _digits(self, *paths: str, stoutness: float = 1) -> Art:
        paint = across(lighter(self.skin, 0.14), self.skin, mix(self.skin, "#6a2440", 0.16))
        width = self.finger * stoutness
        return [inked(limb(path, width, width * 0.8), paint, 0.9, self._crease) for path in paths]

    def _hand(self, palm: str, rooted: Art, folded: Art = ()) -> Art:
        """The palm covers the roots of the `rooted` digits, so that they grow from it without a seam."""
        cloth = across(lighter(self.cloth, 0.2), self.cloth, darker(self.cloth, 0.45))
        return [
            line(palm, self._crease, 1.8),
            rooted,
            fill(palm, slant(lighter(self.skin, 0.1), self.skin, mix(self.skin, "#6a2440", 0.28))),
            folded,
            inked("M-10 4H10L17 62H-17Z", cloth),
            brush("M3 10Q2 24 7 42", darker(self.cloth, 0.6), 2, 0.7),
            inked("M-10 1Q0 4 10 1L11 6Q0 9.5-11 6Z", GILT, 0.8, BRONZE),
        ]

    def spread(self, angle: float = 13, curl: float = 0) -> Art:
        """Open, with `angle` between the fingers, and their tips bent sideways by `curl`."""
        fingers = []
        for index, (x, y, length) in enumerate(KNUCKLES):
            dx, dy = polar(length, angle * (index - 1.4))
            fingers.append(f"M{x} {y}q{dx / 2 - curl / 2:.1f} {dy * 0.6:.1f} {dx + curl:.1f} {dy:.1f}")
        thumb = self._digits(f"M-4-4Q-12-7{-14 - angle / 3:.1f}-17", stoutness=1.2)
        creases = brush("M-6-13Q0-9-1-3M-3-15Q3-13 8-14", self._crease, 0.9, 0.45 if angle > 6 else 0.12)
        return self._hand(PALM, [self._digits(*reversed(fingers)), thumb], creases)

    def fist(self, *, pointing: bool = False) -> Art:
        curled = [f"M{x} {y - 3}q.6 4 {-x / 8:.1f} 9" for x, y, _ in KNUCKLES[pointing:]]
        index = self._digits("M-7-17Q-8.5-27-7.5-37") if pointing else []
        thumb = self._digits("M-8-6Q-13-15-1-12.5", stoutness=1.15)
        return self._hand(PALM, index, [self._digits(*reversed(curled), stoutness=1.08), thumb])

    def grip(self, *, thumb_up: bool = False) -> Art:
        """Closed around something upright."""
        palm = "M-6.5 3C-8-2-12-6-12-14Q-12-23-4-24H6V-2L6.5 3Z"
        fingers = self._digits(*(f"M{x} {y}q-5-.8-11 .4" for x, y in ((8, -4), (10, -9.5), (10.5, -15), (9, -20.5))))
        if thumb_up:
            return self._hand(palm, self._digits("M-7-17Q-4-27-7-35", stoutness=1.4), fingers)
        return self._hand(palm, [], [fingers, self._digits("M-9-14Q-10-25 1-24.5", stoutness=1.15)])

    def pondering(self) -> Art:
        """The thumb and the forefinger make a fork for a chin."""
        palm = "M-6.5 3C-8-3-13-8-11-17Q-6-21 2-21L8-14C9-6 7-3 6.5 3Z"
        fork = [self._digits("M-7-11Q-15-18-14-28", stoutness=1.2), self._digits("M-1-17Q8-28 20-31")]
        curled = self._digits("M5-4q6-4 9-2", "M4-9q7-6 12-4", "M3-14q8-8 14-6")
        return self._hand(palm, [fork, curled])

    def steepled(self) -> Art:
        """Both hands, fingertip to fingertip."""
        palm = "M-6.5 3C-7-3-9-8-9-15L5-22C11-12 7-3 6.5 3Z"
        fingers = self._digits("M4-19Q0-33-9-42", "M0-18Q-5-29-12-35", "M-4-15Q-9-23-14-27", "M-5-7Q-12-11-17-16")
        return mirrored(place(self._hand(palm, fingers), 23, 0, 1, -15))

    def cupped(self) -> Art:
        """Held up like a bowl, around something at (0, -32)."""
        palm = "M-6.5 3C-7-3-13-7-13-14Q0-11 13-16C13-7 7-3 6.5 3Z"
        behind = self._digits("M-1-11Q5-16 6-22", "M3-11Q12-16 12-26", "M7-10Q19-15 18-27")
        return self._hand(palm, [behind, self._digits("M-6-8Q-16-12-17-23", stoutness=1.15)])
