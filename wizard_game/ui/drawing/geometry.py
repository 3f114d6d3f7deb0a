"""Boxes in layout units. A window is at least 1280 by 720 of them, whatever its size in pixels."""

from typing import NamedTuple

Vector = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Vector, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Vector:
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, point: Vector) -> bool:
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def centred(self, w: float, h: float | None = None) -> "Box":
        return Box.around(self.centre, w, h)

    def scaled(self, factor: float) -> "Box":
        return self.centred(self.w * factor, self.h * factor)

    def towards(self, other: "Box", share: float) -> "Box":
        return Box(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Like the other cuts, gives the piece and then the rest."""
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, count: int, gap: float = 0, widest: float | None = None) -> list["Box"]:
        """Columns that reach their widest are centred."""
        w = min((self.w - gap * (count - 1)) / max(1, count), widest or self.w)
        left = self.x + (self.w - w * count - gap * (count - 1)) / 2
        return [Box(left + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0, tallest: float | None = None) -> list["Box"]:
        """Rows that reach their tallest stay at the top."""
        h = min((self.h - gap * (count - 1)) / max(1, count), tallest or self.h)
        return [Box(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]
