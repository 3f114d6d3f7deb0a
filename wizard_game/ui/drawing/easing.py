"""Curves from 0 to 1."""

import math


def phase(now: float, start: float, length: float) -> float:
    """How far a part of an animation has got."""
    return min(1.0, max(0.0, (now - start) / length))


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def arc(share: float) -> float:
    """Rises to 1 half way, and falls back."""
    return math.sin(math.pi * share)


def approach(value: float, target: float, seconds: float) -> float:
    """Closes in on a target that may itself move, and does arrive."""
    gap = (value - target) * math.exp(-18 * seconds)
    return target if abs(gap) < 0.01 else target + gap
