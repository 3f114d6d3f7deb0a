"""One suite for both engines."""

import operator
import random
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean

import pytest

from tests.bots.positions import HOUSE_RULES, dealt_match, decisions, view_at
from tests.support import cards
from tests.support import position as position_at
from wizard_game.bots.advice import weigh_options
from wizard_game.bots.by_game import position_of, quick_move
from wizard_game.bots.choose import choose_move
from wizard_game.bots.inference.beliefs import Beliefs, Sampling
from wizard_game.bots.knowledge import Knowledge
from wizard_game.bots.roster import Level
from wizard_game.bots.simulation.packed.simulator import PackedSimulator
from wizard_game.bots.simulation.plain import PlainSimulator
from wizard_game.bots.simulation.simulator import World
from wizard_game.core.cards import Card
from wizard_game.core.deal import Deal
from wizard_game.games.wizard.moves import Bid
from wizard_game.games.wizard.round import WizardRound
from wizard_game.games.wizard.rules import WizardRules


def packed(view):
    return position_of(view).simulator


def plain(view):
    return PlainSimulator(Knowledge(view), quick_move)


both = pytest.mark.parametrize("engine", [packed, plain])


def scores_of(simulator, moves, worlds):
    return [trace.scores for trace in simulator.play_out(moves, worlds)]


def worlds_for(view, count):
    return Beliefs(position_of(view).evidence, random.Random(0), Sampling(1, 0)).worlds(count, sweeps=1)


def true_world(match, view):
    knowledge = Knowledge(view)
    pile, holders = knowledge.unseen[:], {}
    for holder, seat in enumerate(knowledge.hidden_seats):
        holders |= dict.fromkeys(knowledge.codes.draw(pile, match.round.hands[seat]), holder)
    hidden = len(knowledge.hidden_seats)
    return World(bytes(holders.get(code, hidden) for code in knowledge.unseen), bytes(hidden), bytes(hidden))


@both
@pytest.mark.parametrize(("game", "players", "options"), HOUSE_RULES, ids=str)
def test_on_the_true_deal_the_last_trick_ends_as_the_round_does(engine, game, players, options):
    match, foreseen = dealt_match(game, players, options), []
    for view in decisions(match):
        if view.decision is Card and len(view.hand) == 1 and None not in getattr(view, "bids", ()):
            foreseen.append((view.round_index, scores_of(engine(view), view.legal, [true_world(match, view)])))
    assert foreseen or options.get("clairvoyance") or options.get("bids") == "secret"
    assert all(outcome == [[match.results[index].scores]] for index, outcome in foreseen)


@both
@pytest.mark.parametrize(("game", "players", "options"), HOUSE_RULES, ids=str)
def test_a_play_out_depends_on_its_move_and_its_world_alone(engine, game, players, options):
    for view in islice(decisions(dealt_match(game, players, options)), 0, None, 19 if game == "extreme" else 3):
        moves, worlds = list(position_of(view).prior.ratings)[:2], worlds_for(view, 2)
        together = scores_of(engine(view), moves, worlds)
        assert [[len(scores) for scores in outcome] for outcome in together] == [[players] * 2] * len(moves)
        assert scores_of(engine(view), moves[-1:], worlds[1:]) == [together[-1][1:]]


@both
def test_two_wizards_take_two_tricks(engine):
    view = view_at(position_at(("W W", "G2 G3", "J Y13"), "R11")[1])
    outcomes = scores_of(engine(view), [Bid(0), Bid(1), Bid(2)], worlds_for(view, 5))
    assert [{scores[0] for scores in outcome} for outcome in outcomes] == [{-20}, {-10}, {40}]


@pytest.mark.parametrize(
    ("game", "options"),
    [("wizard", {"schedule": [6]}), ("wizard", {"schedule": [5], "bids": "secret"}), ("extreme", {"rounds": 1})],
)
def test_the_engines_play_the_cards_alike(game, options):
    """Only where the policy rates two cards equal may they part."""
    same = []
    for view in islice(
        (view for view in decisions(dealt_match(game, 4, options)) if view.decision is Card), 0, None, 5
    ):
        moves, worlds = view.legal[:1], worlds_for(view, 6)
        same += map(operator.eq, *(scores_of(engine(view), moves, worlds)[0] for engine in (packed, plain)))
    assert fmean(same) > 0.8


@dataclass(frozen=True)
class RulesWithABonus(WizardRules):
    """A house rule that no bot has heard of: the last trick brings 100 points."""

    bonus: bool = False

    def start_round(self, deal, dealer, earlier):
        return RoundWithABonus(self, deal, dealer, earlier)


class RoundWithABonus(WizardRound):
    def result(self):
        result, taker = super().result(), self.tricks[-1].winner
        scores = tuple(score + 100 * (self.rules.bonus and seat == taker) for seat, score in enumerate(result.scores))
        return replace(result, scores=scores)


@pytest.mark.parametrize(("bonus", "engine", "card"), [(False, PackedSimulator, "W"), (True, PlainSimulator, "J")])
def test_search_takes_up_a_new_rule_by_itself(bonus, engine, card):
    rules = RulesWithABonus(3, (2, *[10] * 9), bonus=bonus)
    round_ = rules.start_round(Deal((cards("W J"), cards("B9 G3"), cards("B13 Y3")), cards("R11")), 0, ())
    for move in ("bid 0", "bid 1", "bid 1", "B9", "B13"):
        round_.apply(rules.parse_move(move))
    view = round_.view(0)
    assert isinstance(position_of(view).simulator, engine)
    assert str(choose_move(view, Level.MASTER, None, 0)) == str(weigh_options(view, 0, 0.1)[0].move) == card
