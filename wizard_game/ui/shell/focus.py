"""Where an arrow or Tab takes the focus."""

from wizard_game.ui.controls.frame import Control, Role


def next_in_order(stops: list[Control], current: Control | None, step: int) -> Control:
    return stops[(stops.index(current) + step) % len(stops)] if current in stops else stops[0]


def next_towards(stops: list[Control], current: Control, dx: int, dy: int) -> Control:
    """Left and Right keep to their row where there is one. The focus wraps round, and passes over notices."""
    x, y = current.box.centre
    others = [stop for stop in stops if stop is not current and stop.role is not Role.NOTICE]
    row = [stop for stop in others if stop.box.y <= y < stop.box.bottom]
    if dx and not row:
        return current if current.drop else next_in_order(stops, current, dx)

    def along(stop: Control) -> float:
        return (stop.box.centre[0] - x) * dx + (stop.box.centre[1] - y) * dy

    def distance(stop: Control) -> float:
        if dx:
            return along(stop)
        apart = max(0.0, stop.box.x - current.box.right, current.box.x - stop.box.right)
        return along(stop) + (4 if along(stop) > 0 else 20) * apart + 0.05 * abs(stop.box.centre[0] - x)

    candidates = row if dx else [stop for stop in others if stop not in row]
    return min([stop for stop in candidates if along(stop) > 0] or candidates or [current], key=distance)
