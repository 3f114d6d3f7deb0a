import itertools

import pytest

from tests.bots.positions import early_view
from tools.coach.audit import findings
from tools.coach.checks import Trial
from tools.coach.claims import FACTS, HEADLINES
from wizard_game.coach.clauses import LIKELY, MORE, Clause, Explanation, Figure, said
from wizard_game.coach.ideas import Idea
from wizard_game.coach.sentences import PHRASES


@pytest.mark.parametrize("game", ["wizard", "special", "extreme"])
def test_a_small_audit_finds_nothing_false(game):
    found = list(itertools.chain.from_iterable(itertools.islice(findings(game, seed=3), 3)))
    assert len(found) >= 3 and [each.false for each in found if each.false] == []


def test_every_headline_has_a_check_and_every_check_a_sentence():
    assert HEADLINES.keys() == set(Idea) and FACTS.keys() <= PHRASES.keys()


@pytest.fixture(scope="module")
def trial():
    """The last seat needs a trick, and only Red 10 takes this one. The first still wants one, and the second none."""
    view = early_view(("R9 G5", "R5 G6", "R10 R2"), "Y1", "bid 1, bid 0, bid 1, R9, R5")
    return Trial(view, (), Explanation(Idea.DUCK, [], "R10", "R2"))


@pytest.mark.parametrize(
    "clause",
    [
        *said("need", n=2),
        *said("no_more"),
        *said("exhausted", suit="G"),
        *said("shed_winning"),
        *said("close"),
        *said("void", seats="1", suit="R"),
        *said("sated", seats="0"),
        *said("will_duck", seats="1"),
        *said("overbid", n=3, m=2),
        *said("highest", card="R10", suit="R"),
        *said("unheard_of", n=1),
        Clause("duck", {}, (Figure("R2", "now", 90, MORE), Figure("R10", "now", 10))),
        Clause("plan_win", {"cards": "R2"}, (Figure("R2", "now", 90, LIKELY),)),
        Clause("belief", {"seat": 0, "holding": "W"}, (Figure("", "holds 0 W", 90, LIKELY),)),
    ],
    ids=lambda clause: clause.kind,
)
def test_the_audit_catches_a_false_clause(trial, clause):
    assert not trial.holds(clause)


def test_the_audit_passes_a_true_clause_and_catches_a_headline_that_says_the_opposite(trial):
    assert all(map(trial.holds, [*said("need", n=1), *said("take_only"), *said("taker_wants", seats="0")]))
    assert not trial.headline_holds()
