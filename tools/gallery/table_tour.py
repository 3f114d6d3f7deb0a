"""The table: every prompt, every moment, and the most crowded positions."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from tools.gallery.tour import Tour
from tools.harness import played, seats_for
from wizard_game.bots.quick import quick_move
from wizard_game.bots.roster import Level
from wizard_game.core.cards import WIZARD, Card
from wizard_game.core.match import Match
from wizard_game.core.moves import Decision, Move
from wizard_game.core.rules import Rules
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import Pay, Predict
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.extreme.seals import COLOURED, Claim, Seal
from wizard_game.games.extreme.view import ExtremeView
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.record import Seat
from wizard_game.ui import navigation
from wizard_game.ui.pilot import Pilot
from wizard_game.ui.table.beats import Beat, HoldTrick, PlayCard, Score
from wizard_game.ui.table.dealing import Deal
from wizard_game.ui.table.scene import TableScene

LONGEST_NAME = "Warlock of Windmill Moor"


def asked(decision: Decision, size: int = 0, tricks: int = 0, lying: int = 0) -> Callable[[Match], bool]:
    """The person is to decide, in a round of this size if one is given, and at least this far in."""

    def reached(match: Match) -> bool:
        now = match.round
        far_enough = size in (0, now.size) and len(now.tricks) >= tricks and len(now.trick.cards) >= lying
        return match.to_move == 0 and now.decision is decision and far_enough

    return reached


def sit(
    pilot: Pilot, rules: Rules, until: Callable[[Match], object], seed: int = 0, seats: tuple[Seat, ...] = ()
) -> None:
    navigation.open_copy(pilot.app, played(rules, until, seed=seed, seats=seats))
    pilot.settle()


def catch(pilot: Pilot, kind: type[Beat], seconds: float) -> None:
    """Plays on with Enter, and stops this far into the next such beat."""
    table = pilot.app.scene
    assert isinstance(table, TableScene)
    while not (type(table.timeline.beat) is kind and table.timeline.now >= seconds):
        if not table.timeline.moving:
            pilot.press(pygame.K_RETURN)
        pilot.wait(0.05)


def wizard(pilot: Pilot) -> Tour:
    rules = WizardRules(4)
    sit(pilot, rules, asked(NameTrump, 6))
    yield "wizard-trump"
    sit(pilot, rules, lambda match: asked(Bid, 8)(match) and match.round.dealer == 0, 3)
    yield "wizard-bid"
    pilot.click("hint")
    yield "wizard-bid-hint"
    sit(
        pilot,
        rules,
        lambda match: (
            asked(Card, 11, 3, 3)(match) and WIZARD in match.view(0).hand and 2 < len(match.legal() or ()) < 6
        ),
        1,
    )
    yield "wizard-play"
    pilot.click(next(each.key for each in pilot.app.frame.controls if each.drop and not each.enabled))
    yield "wizard-refused-card"
    pilot.wait(10)
    pilot.click("hint", "tracker")
    yield "wizard-hint-and-tracker"
    pilot.click("hint", "tracker")
    yield from _peeks(pilot, "wizard")
    catch(pilot, HoldTrick, 0.2)
    yield "wizard-trick-won"
    yield from _end_of_round(pilot, "wizard")
    pilot.click("menu")
    yield "menu"
    pilot.click("give up")
    yield "give-up"
    pilot.click("cancel")


def moments(pilot: Pilot) -> Tour:
    sit(pilot, WizardRules(5), lambda match: asked(Card, 6, 1, 2)(match) and WIZARD in match.view(0).hand)
    table = pilot.app.scene
    assert isinstance(table, TableScene)
    place = pilot.place_of(str(table.hand.key_of(WIZARD)))
    pilot.drag(place, place)
    catch(pilot, PlayCard, 0.45)
    yield "wizard-played"
    pilot.app.settings.blunder_warning = True
    sit(pilot, WizardRules(4), asked(Bid, 7))
    pilot.click("bid 7", "confirm")
    yield "blunder-warning"
    pilot.click("rethink")


def extreme(pilot: Pilot) -> Tour:
    def red_is_gone(match: Match) -> bool:
        return asked(Predict)(match) and len(_extreme_view(match).seals.victims(0, Seal.RED)) > 1

    rules = ExtremeRules(4)
    sit(
        pilot,
        rules,
        lambda match: asked(Predict)(match) and _extreme_view(match).seals.pool.count(Seal.RED) in (2, 3, 4),
    )
    pilot.click("more R", "more R")
    yield "extreme-predict"
    pilot.click("hint")
    yield "extreme-predict-hint"
    sit(pilot, rules, red_is_gone)
    pilot.click("more R")
    yield "extreme-rob"
    sit(pilot, rules, asked(Pay))
    yield "extreme-pay"
    sit(pilot, rules, lambda match: asked(Card, 0, 4, 2)(match) and _extreme_view(match).black_wizard)
    yield "extreme-play"
    pilot.click("hint", "tracker")
    yield "extreme-hint-and-tracker"
    pilot.click("hint", "tracker")
    yield from _peeks(pilot, "extreme")
    yield from _end_of_round(pilot, "extreme")


def crowds(pilot: Pilot) -> Tour:
    def long_names(players: int) -> tuple[Seat, ...]:
        return tuple(seat._replace(name=LONGEST_NAME) for seat in seats_for(players, Level.EXPERT))

    def greedy(view: View) -> Move:
        if not (isinstance(view, ExtremeView) and view.decision is Predict):
            return quick_move(view)
        return Predict(tuple(Claim(seal) for seal in view.seals.pool if seal in COLOURED)[:12])

    pilot.app.settings.tracker = True
    sit(
        pilot,
        WizardRules(3, (20,), "uneven"),
        lambda match: asked(Bid)(match) and match.round.dealer == 0,
        0,
        long_names(3),
    )
    pilot.click("hint")
    yield "twenty-cards-bid"
    sit(pilot, WizardRules(3, (20,)), asked(Card, lying=2), 0, long_names(3))
    pilot.click("hint")
    yield "twenty-cards"
    every_rule = WizardRules(6, "tournament", bids="secret", clairvoyance=True, tiebreak="exact_bids")
    sit(pilot, every_rule, asked(Bid))
    yield "clairvoyance"
    sit(
        pilot,
        replace(every_rule, bids="open", bid_rule="canadian"),
        lambda match: asked(Card, 10, 4, 5)(match) and len(match.round.tricks) < 7,
        0,
        long_names(6),
    )
    yield "six-seats"
    pilot.press_enter_until(lambda: pilot.offers("go on"))
    yield "six-seats-summary"
    first_to_predict = played(
        ExtremeRules(5, rounds=1),
        lambda match: asked(Card, lying=1)(match) and len(_extreme_view(match).seals.held[0]) >= 12,
        seats=long_names(5),
        person=greedy,
    )
    navigation.open_copy(pilot.app, first_to_predict)
    pilot.settle()
    yield "twelve-seals"


def _extreme_view(match: Match) -> ExtremeView:
    view = match.view(0)
    assert isinstance(view, ExtremeView)
    return view


def _peeks(pilot: Pilot, game: str) -> Tour:
    for key in ("last trick", "log"):
        pilot.click(key)
        yield f"{game}-{key.replace(' ', '-')}"
        pilot.click("close")


def _end_of_round(pilot: Pilot, game: str) -> Tour:
    catch(pilot, Score, 0.45)
    yield f"{game}-scored"
    pilot.settle()
    yield f"{game}-summary"
    catch(pilot, Deal, 1.5)
    yield f"{game}-dealing"
    pilot.settle()
