"""Adds puzzles from play to a game's bank, until it is full or is stopped: `python -m tools.coach.mine wizard`."""

import argparse
import itertools
import json
from collections import Counter
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from tools.coach.positions import decisions_in_play
from wizard_game.bots.choose import choose_move, quick_move
from wizard_game.bots.roster import Level
from wizard_game.bots.stakes import STAKES
from wizard_game.bots.weighing import Weighing
from wizard_game.career.practice.puzzles import Puzzle, as_first_round, read_bank
from wizard_game.coach.analysis import analyse, analysis_of
from wizard_game.coach.findings import Analysis
from wizard_game.coach.ideas import Idea, ideas_of
from wizard_game.coach.scale import Scale
from wizard_game.coach.study import TRIFLE, WORTH_A_WORD, Study
from wizard_game.core.cards import Card
from wizard_game.core.moves import Decision, Move
from wizard_game.core.view import View
from wizard_game.games import EDITIONS
from wizard_game.games.extreme.moves import Pay, Predict
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.games.wizard.special.cloud import ChangeBid
from wizard_game.games.wizard.special.declaring import Declare
from wizard_game.games.wizard.special.dragon import DRAGON
from wizard_game.games.wizard.special.fairy import FAIRY
from wizard_game.games.wizard.special.juggler import Pass
from wizard_game.games.wizard.special.witch import Swap
from wizard_game.games.wizard.variant import SPECIAL_EDITION
from wizard_game.session.record import Record
from wizard_game.ui.assets import ASSETS

BANK_SIZES = {WizardRules.key: 1240, SPECIAL_EDITION: 330, ExtremeRules.key: 480}
_HARD_SHARE, _LARGEST_SHARE, _FEWEST_OF_AN_IDEA = 0.35, 0.13, 21
"""Of a bank. One puzzle of each idea is its example, and is not rated."""
_LARGEST_HAND = 9
_GLANCE, _LONG = 0.15, 4
"""Efforts, where a hint's is 1."""
_SOLVERS = {Level.NOVICE: (960, 8), Level.ADEPT: (1590, 6), Level.EXPERT: (1910, 3), Level.MASTER: (2200, 1)}
"""Each level's rating, and how many tries it gets.

The first three are those at which the level solves the puzzles of 1.0.0 as often as it does, which keeps a player's
rating on one scale. The Master solves them all, and stands one more step up.
"""
_EASIEST, HARD = 600, 1400
_MOST_POSITIONS = 1_000_000
_DECISIONS: dict[Idea, Decision] = {
    Idea.NAME_TRUMP: NameTrump,
    Idea.CHANGE_BID: ChangeBid,
    Idea.DECLARE: Declare,
    Idea.PASS_WELL: Pass,
    Idea.SWAP_WELL: Swap,
    **dict.fromkeys((Idea.BID_TOO_HIGH, Idea.BID_TOO_LOW, Idea.READ_THE_BIDS, Idea.STEER), Bid),
    **dict.fromkeys((Idea.KEEP_WHITE, Idea.PAY_HARDEST), Pay),
    **dict.fromkeys((Idea.SPARE_SEAL, Idea.MISSING_SEAL, Idea.ROB, Idea.BLACK_WIZARD), Predict),
}
"""The other ideas are about cards."""
_SIGNS: dict[Idea, Callable[[View, Any], bool]] = {
    Idea.GO_VOID: lambda view, card: _discards_to_trump(view, card),
    Idea.KEEP_EXIT: lambda view, card: view.tricks_wanted(view.seat) in (0, 1) and len(view.hand) > 2,
    Idea.DRAGON_AND_FAIRY: lambda view, card: DRAGON in view.hand or FAIRY in view.hand,
    Idea.ROB: lambda view, call: any(claim.victim is not None for claim in getattr(call, "claims", ())),
}
"""For some rare ideas: whether a position is worth a search, by the network's favourite move."""


def answers_of(analysis: Analysis) -> frozenset[Move] | None:
    """All that is no mistake. None unless the tempting move is one, and there is more to get wrong than right."""
    best = frozenset(move for move, assessment in analysis.assessments.items() if not assessment.mistake)
    return None if analysis.tempting in best or _is_open(best, len(analysis.assessments)) else best


def _is_open(good: Collection[Move], weighed: int) -> bool:
    """Of the countless predictions only the likeliest are weighed, so a few wrong ones among those are enough."""
    is_prediction = any(isinstance(move, Predict) for move in good)
    return weighed - len(good) < 3 if is_prediction else 2 * len(good) > weighed + 1


def refusals_hold(view: View, analysis: Analysis, effort: float) -> bool:
    """Whether each mistake stays clearly worse in long searches, against sharp opponents and against casual ones."""
    mistakes = [move for move, assessment in analysis.assessments.items() if assessment.mistake]
    for share, level in itertools.product((0.125, 1), (Level.MASTER, Level.NOVICE)):  # most that fail do so at once
        weighing = Weighing(view, [level] * view.players, seed=1, effort=share * effort)
        weighing.play_outs.extend(map(weighing.stand_in_for, (analysis.best, *mistakes)))
        losses, least = (
            (Scale(weighing).loss(analysis.best, move) for move in mistakes),
            WORTH_A_WORD * STAKES[view.rules.key],
        )
        if any(loss.mean < (max(least, 2 * loss.error) if share == 1 else least / 2) for loss in losses):
            return False
    return True


def first_rating(view: View, best: Container[Move], levels: Iterable[Level] = Level) -> int:
    """The one at which the levels would be expected to solve it as often as they do."""
    tries = [
        (_SOLVERS[level][0], choose_move(view, level, None, seed) in best)
        for level in levels
        for seed in range(_SOLVERS[level][1])
    ]
    solved = min(len(tries) - 0.5, sum(is_solved for _, is_solved in tries) + 0.25)
    return min(
        range(_EASIEST, 2600, 10),
        key=lambda rating: abs(sum(1 / (1 + 10 ** ((rating - own) / 400)) for own, _ in tries) - solved),
    )


class Wants:
    """What a bank still lacks. No idea may crowd out the others, and neither may the easy puzzles."""

    def __init__(self, game: str, bank: Iterable[Puzzle]) -> None:
        self._game, self._size = game, BANK_SIZES[game]
        self.found = Counter((each.idea, each.rating > HARD) for each in bank)

    @property
    def rare_ideas(self) -> list[Idea]:
        counts = ((idea, self.found[idea, True] + self.found[idea, False]) for idea in ideas_of(self._game))
        return [idea for idea, count in counts if count < _FEWEST_OF_AN_IDEA]

    def has_room(self, is_hard: bool, idea: Idea | None = None) -> bool:
        room = self._size * (_HARD_SHARE if is_hard else 1 - _HARD_SHARE)
        if not is_hard:  # some is kept for the rare ideas
            room -= _FEWEST_OF_AN_IDEA * len(self.rare_ideas)
        is_crowding = idea is not None and self.found[idea, is_hard] >= room * _LARGEST_SHARE * (1 + is_hard)
        return sum(count for (_, hard), count in self.found.items() if hard == is_hard) < room and not is_crowding

    def takes(self, idea: Idea | None, rating: int) -> bool:
        return idea is not None and (idea in self.rare_ideas or self.has_room(rating > HARD, idea))


def puzzles(game: str, seed: int, kept: Sequence[Puzzle] = (), effort: float = _LONG) -> Iterator[Puzzle]:
    """Until the bank is full."""
    wants, keys, last, latest = Wants(game, kept), {each.key for each in kept}, None, 0
    positions = decisions_in_play(game, seed, (Level.ADEPT,), _LARGEST_HAND)
    for record, view in itertools.islice(positions, _MOST_POSITIONS):
        if not (wants.rare_ideas or wants.has_room(True) or wants.has_room(False)):
            return
        if last is record.rounds[0].deal and view.decision is Card and len(view.hand) > latest - 2:
            continue  # it would be much like the last puzzle
        if not (_may_serve(game, view, wants) and wants.takes(*_at_a_glance(record, view))):
            continue
        analysis = analyse(view, record.levels)
        if not ((idea := analysis.explanation_of(analysis.best).idea) and (best := answers_of(analysis))):
            continue
        puzzle = _puzzle(as_first_round(record, record.first_dealer, record.rounds[0]), idea, view, best)
        if puzzle.key not in keys and wants.takes(idea, puzzle.rating) and refusals_hold(view, analysis, effort):
            last, latest = record.rounds[0].deal, len(view.hand)
            wants.found[idea, puzzle.rating > HARD] += 1
            yield puzzle


def still_holding(bank: Iterable[Puzzle], effort: float) -> Iterator[Puzzle]:
    """After a change to the coach. A puzzle goes under the idea by which the coach now explains it."""
    for puzzle in bank:
        record = puzzle.position()
        analysis = analyse(view := record.replay().view(0), record.levels)
        if not ((idea := analysis.explanation_of(analysis.best).idea) and (best := answers_of(analysis))):
            continue
        is_same = set(puzzle.best) == set(map(str, best))  # then so is its rating, on which the players' rest
        if refusals_hold(view, analysis, effort) if effort else is_same:
            yield puzzle._replace(idea=idea) if is_same else _puzzle(puzzle.record, idea, view, best)


def _puzzle(fields: dict[str, Any], idea: Idea, view: View, best: frozenset[Move]) -> Puzzle:
    return Puzzle(fields, idea, first_rating(view, best), sorted(map(str, best)))


def _may_serve(game: str, view: View, wants: Wants) -> bool:
    """Without any search."""
    if game == SPECIAL_EDITION and not _is_about_special_cards(view):
        return False
    if wants.has_room(False):
        return True
    favourite = quick_move(view)
    rare_here = (idea for idea in wants.rare_ideas if _DECISIONS.get(idea, Card) is view.decision)
    if any(idea not in _SIGNS or _SIGNS[idea](view, favourite) for idea in rare_here):
        return True
    tries = (choose_move(view, Level.ADEPT, None, seed) for seed in range(_SOLVERS[Level.ADEPT][1]))
    return wants.has_room(True) and sum(move != favourite for move in tries) >= 2  # few others turn out hard


def _discards_to_trump(view: View, card: Card) -> bool:
    """Whether it throws away the last of a suit, and holds a trump that it will need."""
    suits, is_discard = [each.suit for each in view.hand], card.suit not in (None, view.trump, view.trick.suit)
    may_trump = view.trump and view.trump in suits and (view.tricks_wanted(view.seat) or 0) > 0
    return bool(view.trick.cards and is_discard and may_trump) and suits.count(card.suit) == 1


def _is_about_special_cards(view: View) -> bool:
    if view.decision is not Card:
        return view.decision not in (Bid, NameTrump)
    return not set(view.rules.own_cards.values()).isdisjoint((*view.hand, *view.trick.cards))


def _at_a_glance(record: Record, view: View) -> tuple[Idea | None, int]:
    """The idea and the rating that it would probably have, as a puzzle."""
    effort = 1 if view.decision is Predict else _GLANCE  # a dozen predictions cannot be told apart with less
    study = Study(view, record.levels, effort=effort)
    losses = {move: study.scale.loss(study.best.move, move).mean for move, *_ in study.options}
    good = {move for move, loss in losses.items() if loss < TRIFLE * study.stake}
    if _is_open(good, len(losses)):
        return None, 0
    analysis = analysis_of(study)
    return analysis.explanation_of(analysis.best).idea, first_rating(view, good, (Level.NOVICE, Level.ADEPT))


def line_of(puzzle: Puzzle) -> str:
    fields = {"idea": puzzle.idea, "rating": puzzle.rating, "best": puzzle.best, "record": puzzle.record}
    return json.dumps(fields, separators=(",", ":"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=EDITIONS)
    parser.add_argument("--seed", type=int, default=1, help="take a new one for each run")
    parser.add_argument("--folder", type=Path, default=ASSETS / "puzzles", help="default: the game's own")
    parser.add_argument("--recheck", action="store_true", help="mine nothing, and drop what no longer holds")
    parser.add_argument(
        "--effort",
        type=float,
        default=_LONG,
        help="of each long search, where a hint's is 1; a recheck with 0 only renames (default: %(default)s)",
    )
    arguments = parser.parse_args()
    kept = read_bank(path := arguments.folder / f"{arguments.game}.jsonl")
    if arguments.recheck:
        lines = [line_of(puzzle) + "\n" for puzzle in still_holding(tqdm(kept, mininterval=30), arguments.effort)]
        path.write_text("".join(lines), encoding="utf-8", newline="\n")
        return
    with path.open("a", encoding="utf-8", newline="\n") as bank:
        for puzzle in puzzles(arguments.game, arguments.seed, kept, arguments.effort):
            print(line_of(puzzle), file=bank, flush=True)


if __name__ == "__main__":
    main()
