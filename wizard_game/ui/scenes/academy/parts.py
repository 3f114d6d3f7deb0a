"""What the Academy's screens share: stars, a rival's words, and how far a hall is from being passed."""

from collections.abc import Container

from wizard_game.bots.roster import Level
from wizard_game.career.academy.halls import AcademyTable, Hall
from wizard_game.career.academy.standing import Standing
from wizard_game.career.academy.stars import Star
from wizard_game.career.games import Games
from wizard_game.core.language import tr
from wizard_game.session.new_games import Origin
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.geometry import Box


def unfinished_attempts(games: Games) -> dict[str, str]:
    """The file of the latest unfinished attempt at each table."""
    return {each.summary.fixture: each.name for each in games.unfinished[::-1] if each.summary.origin == Origin.ACADEMY}


def star_picture(is_won: bool) -> str:
    return "symbols/star-won" if is_won else "symbols/star-open"


def draw_stars(ui: Frame, box: Box, won: Container[Star]) -> None:
    for star, cell in zip(Star, box.columns(len(Star), 2), strict=True):
        ui.picture(star_picture(star in won), cell.centred(min(cell.w, cell.h)))


def stars_in_words(won: Container[Star]) -> str:
    labels = ", ".join(star.label for star in Star if star in won)
    return wording.named(tr("Stars won"), labels) if labels else tr("No star yet")


def condition_of(star: Star, hall: Hall, table: AcademyTable) -> str:
    level, craft = hall.level.label, tr("Lose no more points by mistakes than that level does. The coach is the judge.")
    if hall.level is Level.MASTER:
        craft = tr("Lose no more points by mistakes than a Master, who seldom makes any.")
    return {
        Star.PAR: tr(
            "Do not finish last, and score what this hall’s level ({level}) averages with your cards.", level=level
        ),
        Star.CRAFT: craft,
        Star.TASK: table.task.text,
    }[star]


def way_on(standing: Standing, hall: Hall) -> str:
    if standing.has_passed(hall):
        return tr("You have passed this hall.")
    if not standing.is_open(hall):
        return tr(
            "Closed until you pass the hall before. Its exam is open: three stars in one attempt pass it at once."
        )
    return tr("To pass, win {n} stars here, or all three in one attempt at the exam.", n=hall.stars_needed)
