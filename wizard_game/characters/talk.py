"""Who says what, and when."""

import random
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wizard_game.bots.roster import Character
from wizard_game.career.season import Season
from wizard_game.career.summary import Summary
from wizard_game.characters.occasions import STREAKS, Cue, Occasion, cues_at, streak
from wizard_game.characters.rivals import occasion_in
from wizard_game.characters.voices import VOICES
from wizard_game.core.events import CardPlayed, RoundScored
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.live import LiveGame
from wizard_game.session.new_games import Origin
from wizard_game.session.record import Record

QUIET_EVENTS = 10
"""The least distance between two remarks: about two tricks."""
_RIVAL_SPEAKS = 0.6
_CHANCES = {
    Occasion.UNWANTED_TRICK: 0.6,
    Occasion.YOUR_UNWANTED_TRICK: 0.5,
    Occasion.ENOUGH_TRICKS: 0.12,
    Occasion.BID_NOTHING: 0.15,
    Occasion.BID_HIGH: 0.3,
    Occasion.WIZARD_TOOK_IT: 0.06,
    Occasion.BOMBED: 0.4,
    Occasion.CLOUDED: 0.3,
    Occasion.ROBBED: 0.3,
    Occasion.ROBBED_YOU: 0.5,
    Occasion.BECAME_BLACK_WIZARD: 0.3,
    Occasion.BLACK_WIZARD_GAINED: 0.2,
}
"""What happens early or often is mostly passed over, or it would use up every round's remark."""
_NEWS = {Occasion.TOOK_THE_LEAD, Occasion.YOU_TOOK_THE_LEAD, Occasion.FAIRY_TOOK_DRAGON}
"""May be a round's second remark, which a later round makes up for."""
_NEVER_PASSED_OVER = {Occasion.WON, Occasion.YOU_WON, *STREAKS.values()}


class Remark(NamedTuple):
    seat: int
    text: str


class _Saying(NamedTuple):
    character: Character
    occasion: Occasion
    number: int


class _Utterance(NamedTuple):
    seat: int
    saying: _Saying


class TableTalk:
    """Follows the game's record with a match of its own, so skipping, undoing and resuming all find the same talk.

    `earlier` is the person's other games, in any order, for the opening remark. So is the season.
    """

    def __init__(self, game: LiveGame, earlier: Iterable[Summary] = (), season: Season | None = None) -> None:
        self._game, record = game, game.record
        self._person = record.viewer if record.people else None
        self._speakers = {seat: each.character for seat, each in enumerate(record.seats) if each.character and each.bot}
        self._start_over()
        self._catch_up()
        self._heard = {each.saying for each in self._script.values()}
        self._opening = None if self._moves else self._greeting(_last_meeting(record, earlier), season)

    def remark_at(self, view: View) -> Remark | None:
        """The remark on the event that ends the log.

        A line is given once, even if its event is undone and happens again.
        """
        self._catch_up()
        moment = view.round_index, len(view.log)
        said = self._opening if moment == (0, 1) else self._script.get(moment)
        if said is None or said.saying in self._heard:
            return None
        self._heard.add(said.saying)
        character, occasion, number = said.saying
        return Remark(said.seat, VOICES[character]()[occasion][number])

    def _start_over(self) -> None:
        self._match = self._game.record.fresh_match()
        self._followed: object = None
        self._moves: list[Move] = []
        self._script: dict[tuple[int, int], _Utterance] = {}
        """By the round, and the length of its log."""
        self._silence = 0

    def _catch_up(self) -> None:
        rounds = self._game.record.rounds
        if rounds is self._followed:
            return
        moves = [move for each in rounds for move in each.moves]
        if moves[: len(self._moves)] != self._moves:
            self._start_over()
        for move in moves[len(self._moves) :]:
            self._match.apply(move, self._listen)
        self._followed, self._moves = rounds, moves

    def _listen(self) -> None:
        self._silence += 1
        if self._silence < QUIET_EVENTS or isinstance(self._match.round.log[-1], CardPlayed):
            return
        view = self._match.view(self._game.seat)
        if not (cues := [cue for cue in cues_at(view, self._person) if self._has_room(view, cue[0])]):
            return
        moment = view.round_index, len(view.log)
        rng = self._rng(moment)
        if said := self._choose([cue for cue in cues if rng.random() < _CHANCES.get(cue[0], 1)], rng):
            self._script[moment], self._silence = said, 0

    def _has_room(self, view: View, occasion: Occasion) -> bool:
        if occasion in _NEVER_PASSED_OVER:
            return True
        if self._awaits_a_climax(view):
            return False
        this_round = sum(index == view.round_index for index, _ in self._script)
        extra = occasion in _NEWS
        return this_round <= extra and len(self._script) <= view.round_index + extra

    def _awaits_a_climax(self, view: View) -> bool:
        """The table falls silent before a score that may end the game or crown a streak, to be free to speak then."""
        if isinstance(view.log[-1], RoundScored) or sum(view.cards_held) >= QUIET_EVENTS:
            return False
        on_a_streak = self._person is not None and streak(view.results, self._person) + 1 in STREAKS
        return on_a_streak or view.round_index + 1 == len(view.rules.hand_sizes)

    def _choose(self, cues: Iterable[Cue], rng: random.Random) -> _Utterance | None:
        """An unused line for the weightiest occasion, preferably not from whoever spoke last."""
        said = list(self._script.values())
        used = {each.saying for each in said}
        fresh = [each for each in self._utterances(cues) if each.saying not in used]
        rng.shuffle(fresh)

        def merit(each: _Utterance) -> tuple[bool, ...]:
            occasion = each.saying.occasion
            return occasion in _NEVER_PASSED_OVER, occasion in _NEWS, not said or each.seat != said[-1].seat

        return max(fresh, key=merit, default=None)

    def _utterances(self, cues: Iterable[Cue]) -> Iterator[_Utterance]:
        for occasion, speaker in cues:
            for seat, character in self._speakers.items():
                if speaker in (seat, None):
                    for number in range(len(VOICES[character]()[occasion])):
                        yield _Utterance(seat, _Saying(character, occasion, number))

    def _greeting(self, last: Summary | None, season: Season | None) -> _Utterance | None:
        """The opening remark.

        It stays out of the script, so that the later talk does not hang on which other games are known.
        """
        if self._person is None:
            return None
        cues: list[Cue] = [(Occasion.GREETING, None)]
        if last and last.win_share in (0, 1):
            occasion = Occasion.YOU_WON_LAST_GAME if last.win_share else Occasion.YOU_LOST_LAST_GAME
            seats = self._game.record.seats
            cues = [(occasion, seat) for seat in self._speakers if seats[seat].name in last.opponents]
        rng = self._rng((0, 1))
        if self._game.record.origin == Origin.FINAL:
            cues = [(Occasion.FINAL, None)]
        elif season and season.days and season.rival[0] in self._speakers.values() and rng.random() < _RIVAL_SPEAKS:
            cues = [(occasion_in(season), seat) for seat, each in self._speakers.items() if each == season.rival[0]]
        return self._choose(cues, rng)

    def _rng(self, moment: tuple[int, int]) -> random.Random:
        """A generator for this moment. Its seed is the start time, which says nothing of the cards."""
        return random.Random(f"{self._game.record.started}/{moment}")


def _last_meeting(record: Record, earlier: Iterable[Summary]) -> Summary | None:
    names = {seat.name for seat in record.seats if seat.character}
    met = (each for each in earlier if each.finished and each.has_person and names.intersection(each.opponents))
    return max(met, key=lambda each: each.timestamp, default=None)
