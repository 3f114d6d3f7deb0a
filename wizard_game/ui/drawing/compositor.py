"""Paints only what differs from the frame before."""

from itertools import zip_longest

import pygame

from wizard_game.ui.drawing.theme import Colour

Item = tuple[pygame.Surface | Colour | None, tuple[int, int, int, int], int]
"""What, where and how opaque: a sprite, a plain colour, or None to darken what lies beneath."""


class Compositor:
    def __init__(self) -> None:
        self._painted: list[Item] = []
        self._last: tuple[tuple[int, int], list[Item]] = (1, 1), []
        self._held_size, self._is_lost = (1, 1), False

    def forget(self) -> None:
        """Has all repainted, for when the window has lost its picture."""
        self._painted, self._is_lost = [], True

    def hold(self, target: pygame.Surface) -> bool:
        """Keeps the last picture up, stretched if need be, while the next is made. Returns whether it painted."""
        (size, items), was_lost, self._is_lost = self._last, self._is_lost, False
        if not was_lost and target.size == self._held_size:
            return False
        across, down = target.width / size[0], target.height / size[1]
        for source, (x, y, w, h), alpha in items:
            area = round(x * across), round(y * down), round(w * across), round(h * down)
            if not isinstance(source, pygame.Surface) or area[2:] == (w, h):
                _paint_item(target, source, area, alpha)
            elif (w, h) == size and source.get_masks() == target.get_masks():
                pygame.transform.scale(source, target.size, target)  # a new surface of that size is slow to get
            else:
                _paint_item(target, pygame.transform.scale(source, area[2:]), area, alpha)
        self._painted, self._held_size = [], target.size
        return True

    def paint(self, target: pygame.Surface, items: list[Item]) -> list[pygame.Rect]:
        """Returns the patches that were painted again."""
        if items is self._painted:
            return []
        patches = _merged(_changed_areas(self._painted, items))
        areas = [item[1] for item in items]
        for patch in patches:
            target.set_clip(patch)
            for index in patch.collidelistall(areas):
                _paint_item(target, *items[index])
        target.set_clip(None)
        self._painted, self._last, self._held_size, self._is_lost = items, (target.size, items), target.size, False
        return patches


def _changed_areas(old: list[Item], new: list[Item]) -> list[pygame.Rect]:
    changed = set(old) ^ set(new)
    before, after = [item for item in old if item not in changed], [item for item in new if item not in changed]
    if before != after:  # their order has changed
        changed.update(item for pair in zip_longest(before, after) if pair[0] != pair[1] for item in pair if item)
    return [pygame.Rect(item[1]) for item in changed]


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Areas are joined where that is less to paint. Patches may overlap, since each starts from the backdrop."""
    patches: list[pygame.Rect] = []
    for area in sorted(areas, key=_size, reverse=True):
        for index in area.collidelistall(patches):
            if _size(both := area.union(patches[index])) <= _size(area) + _size(patches[index]):
                patches[index] = both
                break
        else:
            patches.append(area)
    return patches


def _size(area: pygame.Rect) -> int:
    return area.w * area.h


def _paint_item(
    target: pygame.Surface, source: pygame.Surface | Colour | None, area: tuple[int, int, int, int], alpha: int
) -> None:
    if source is None:
        target.fill((255 - alpha,) * 3, area, pygame.BLEND_RGB_MULT)
    elif isinstance(source, tuple):
        target.fill(source, area)
    elif alpha < 255:
        source.set_alpha(alpha)
        target.blit(source, area)
        source.set_alpha(255)
    else:
        target.blit(source, area)
