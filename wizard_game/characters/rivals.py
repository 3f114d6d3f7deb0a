"""What a rival says after an exam, or of the season. Each line claims no more than its case shows."""

from wizard_game.career.academy.halls import Hall
from wizard_game.career.academy.stars import ALL_STARS, Star
from wizard_game.career.season import Season
from wizard_game.characters.moods import Mood
from wizard_game.characters.occasions import Occasion
from wizard_game.characters.voices import VOICES
from wizard_game.core.match import Match


def occasion_in(season: Season) -> Occasion:
    """The occasion on which the person's rival speaks."""
    if season.place > 1:
        return Occasion.JUST_ABOVE_YOU
    return Occasion.YOUR_TITLE if season.final else Occasion.JUST_BELOW_YOU


def rivals_word_on(season: Season) -> tuple[str, Mood]:
    lines = VOICES[season.rival[0]]()[occasion_in(season)]
    turn = season.number + len(season.days) + bool(season.final)
    return lines[turn % len(lines)], Mood.PLEASED if season.place > 1 else Mood.RESTING


def rivals_answer(hall: Hall, match: Match, stars: frozenset[Star]) -> tuple[str, Mood]:
    """What the rival says after an exam."""
    places = match.rules.places(match.results)
    if stars == ALL_STARS:
        return hall.lines.passed, Mood.PLEASED
    if match.finished and places[0] < places[1 + hall.exam.opponents.index(hall.rival)]:
        return hall.lines.beaten, Mood.STUNG
    return hall.lines.unbeaten, Mood.TRIUMPHANT
