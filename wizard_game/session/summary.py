"""The few facts about a game that the history and the statistics need."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wizard_game.bots.roster import Level
from wizard_game.core.match import Match
from wizard_game.session.career.achievements import earned_in
from wizard_game.session.new_games import Origin, counts
from wizard_game.session.record import Record


class Summary(NamedTuple):
    """Plain values only, so that it can be cached as JSON. The standing is that of the seat shown in the window."""

    game: str
    started: str
    origin: str
    assisted: bool
    finished: bool
    given_up: bool
    has_person: bool
    house_rules: bool
    opponents: list[str]
    level: str
    """The strongest opponent's."""
    rounds: int
    total: int
    place: int
    win_share: float
    hand_sizes: list[int]
    """This and the next two have an entry for each scored round."""
    perfect: list[bool]
    overtricks: list[int | None]
    options: Mapping[str, object] = {}
    weakest_level: str = ""
    short: bool = False
    """Whether the game is shorter than Quick."""
    key: str = ""
    fixture: str = ""
    achievements: Sequence[str] = ()
    margin: float = 0
    """Points ahead of the other seats' mean."""
    ahead_of: Mapping[str, int] = {}
    """By character at the table: 1 for a better place than theirs, 0 for the same, and -1."""

    @property
    def over(self) -> bool:
        return self.finished or self.given_up

    @property
    def day_key(self) -> str:
        """Nothing, unless it is the first go at a day of the calendar."""
        return f"{self.game}-{self.fixture}" if self.origin == Origin.DAILY and self.fixture else ""

    @property
    def is_fresh(self) -> bool:
        """Whether the person played it, on cards that they had not seen before."""
        return self.has_person and counts(self.origin)


def summarise(record: Record, match: Match) -> Summary:
    seat, results = record.viewer, match.results
    opponents = [other for index, other in enumerate(record.seats) if index != seat]
    levels = sorted((other.bot or Level.NOVICE for other in opponents), key=list(Level).index)
    places, totals = record.rules.places(results), match.totals
    return Summary(
        game=record.rules.key,
        started=record.started or "",
        origin=str(record.origin or ""),
        assisted=record.assisted,
        finished=match.finished,
        given_up=record.given_up,
        has_person=bool(record.people),
        house_rules=bool(record.rules.options),
        opponents=[other.name for other in opponents],
        level=levels[-1].value,
        rounds=len(record.rules.hand_sizes),
        total=totals[seat],
        place=places[seat],
        win_share=1 / len(match.winners) if seat in match.winners else 0.0,
        hand_sizes=list(record.rules.hand_sizes[: len(results)]),
        perfect=[result.perfect[seat] for result in results],
        overtricks=[result.overtricks(seat) for result in results],
        options=record.rules.options,
        weakest_level=levels[0].value,
        short=record.rules.is_shorter_than_quick,
        key=record.key,
        fixture=record.fixture or "",
        achievements=earned_in(record, match),
        margin=record.rules.point_sign * (totals[seat] - (sum(totals) - totals[seat]) / len(opponents)),
        ahead_of={
            other.character.value: (place > places[seat]) - (place < places[seat])
            for other, place in zip(record.seats, places, strict=True)
            if other.bot and other.character
        },
    )
