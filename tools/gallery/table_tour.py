"""The table: every prompt, every moment, and the most crowded positions."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from tools.gallery.tour import Tour
from tools.harness import dealt_until, played, seats_for
from wizard_game.bots.choose import quick_move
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
from wizard_game.ui import opening
from wizard_game.ui.automation.pilot import Pilot
from wizard_game.ui.scenes.table_scene import TableScene
from wizard_game.ui.table.animation.beats import Beat, HoldTrick, PlayCard
from wizard_game.ui.table.animation.dealing import Dealing
from wizard_game.ui.table.animation.moments import Score

LONGEST_NAME = "Warlock of Windmill Moor"


def asked(decision: Decision, tricks: int = 0, lying: int = 0) -> Callable[[Match], bool]:
    """The person is to decide, after this many tricks and with this many cards on the table."""

    def reached(match: Match) -> bool:
        now = match.round
        return (
            match.to_move == 0
            and now.decision is decision
            and (len(now.tricks), len(now.trick.cards)) == (tricks, lying)
        )

    return reached


def sit(
    pilot: Pilot,
    rules: Rules,
    until: Callable[[Match], object],
    round_number: int = 1,
    dealer: int = 0,
    *,
    long_names: bool = False,
) -> None:
    seats = _long_names(rules.players) if long_names else ()
    opening.open_copy(pilot.app, dealt_until(rules, until, round_number, dealer, seats))
    pilot.settle()


def catch(pilot: Pilot, kind: type[Beat], seconds: float) -> None:
    """Plays on with Enter, and stops this far into the next such beat."""
    table = pilot.app.scene
    assert isinstance(table, TableScene)
    while not (type(table.tabletop.timeline.beat) is kind and table.tabletop.timeline.now >= seconds):
        assert pilot.app.scene is table, f"the game ended without a {kind.__name__}"
        if not table.tabletop.timeline.moving:
            pilot.press(pygame.K_RETURN)
        pilot.wait(0.05)


def wizard(pilot: Pilot) -> Tour:
    def must_follow(match: Match) -> bool:
        hand = match.view(0).hand
        return asked(Card, 2, 3)(match) and WIZARD in hand and 2 < len(match.legal() or ()) < len(set(hand)) - 2

    rules = WizardRules(4)
    sit(pilot, rules, asked(NameTrump), 6)
    yield "wizard-trump"
    sit(pilot, rules, asked(Bid), 8)
    yield "wizard-bid"
    pilot.click("hint")
    yield "wizard-bid-hint"
    sit(pilot, rules, must_follow, 10, 2)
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
    sit(pilot, WizardRules(5), lambda match: asked(Card, 0, 2)(match) and WIZARD in match.view(0).hand, 6, 2)
    table = pilot.app.scene
    assert isinstance(table, TableScene)
    place = pilot.place_of(str(table.tabletop.hand.key_of(WIZARD)))
    pilot.drag(place, place)
    catch(pilot, PlayCard, 0.45)
    yield "wizard-played"
    pilot.app.settings.blunder_warning = True
    sit(pilot, WizardRules(4), asked(Bid), 7)
    pilot.click("bid 7", "confirm")
    yield "blunder-warning"
    pilot.click("rethink")


def extreme(pilot: Pilot) -> Tour:
    def red_is_gone(match: Match) -> bool:
        return asked(Predict)(match) and len(_extreme_view(match).seals.victims(0, Seal.RED)) > 1

    rules = ExtremeRules(4)
    sit(pilot, rules, asked(Predict), 2, 1)
    pilot.click("more R", "more R")
    yield "extreme-predict"
    pilot.click("hint")
    yield "extreme-predict-hint"
    sit(pilot, rules, red_is_gone, 1, 2)
    pilot.click("more R")
    yield "extreme-rob"
    sit(pilot, rules, lambda match: match.to_move == 0 and match.round.decision is Pay)
    yield "extreme-pay"
    sit(
        pilot,
        rules,
        lambda match: asked(Card, 4, 2)(match) and len(match.legal() or ()) > 1 and _extreme_view(match).black_wizard,
        2,
    )
    yield "extreme-play"
    pilot.click("hint", "tracker")
    yield "extreme-hint-and-tracker"
    pilot.click("hint", "tracker")
    yield from _peeks(pilot, "extreme")
    yield from _end_of_round(pilot, "extreme")


def crowds(pilot: Pilot) -> Tour:
    def greedy(view: View) -> Move:
        if not (isinstance(view, ExtremeView) and view.decision is Predict):
            return quick_move(view)
        return Predict(tuple(Claim(seal) for seal in view.seals.pool if seal in COLOURED)[:12])

    pilot.app.settings.tracker = True
    sit(pilot, WizardRules(3, (20,), "uneven"), asked(Bid), long_names=True)
    pilot.click("hint")
    yield "twenty-cards-bid"
    sit(
        pilot,
        WizardRules(3, (20,)),
        lambda match: asked(Card, 0, 2)(match) and len(match.legal() or ()) > 3,
        long_names=True,
    )
    pilot.click("hint")
    yield "twenty-cards"
    every_rule = WizardRules(6, "tournament", bids="secret", clairvoyance=True, tiebreak="exact_bids")
    sit(pilot, every_rule, asked(Bid), 1, 2)
    yield "clairvoyance"
    sit(pilot, replace(every_rule, bids="open", bid_rule="canadian"), asked(Card, 4, 5), 10, long_names=True)
    yield "six-seats"
    pilot.press_enter_until(lambda: pilot.offers("go on"))
    yield "six-seats-summary"
    twelve_seals = played(
        ExtremeRules(5, rounds=1),
        lambda match: asked(Card)(match) and len(_extreme_view(match).seals.held[0]) >= 12,
        seats=_long_names(5),
        person=greedy,
    )
    opening.open_copy(pilot.app, twelve_seals)
    pilot.settle()
    yield "twelve-seals"


def _long_names(players: int) -> tuple[Seat, ...]:
    return tuple(seat._replace(name=LONGEST_NAME) for seat in seats_for(players))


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
    catch(pilot, Dealing, 1.5)
    yield f"{game}-dealing"
    pilot.settle()


def controller(pilot: Pilot) -> Tour:
    def press(button: int) -> None:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pilot.send(kind, instance_id=0, button=button)
        pilot.settle()

    pilot.click("new game", "name")
    for _ in range(3):
        press(pygame.CONTROLLER_BUTTON_A)
    yield "pad-letters"
    sit(pilot, WizardRules(3), asked(Card, 1, 1), 20)
    press(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    yield "pad-table"
    press(pygame.CONTROLLER_BUTTON_Y)
    yield "pad-more"
    press(pygame.CONTROLLER_BUTTON_BACK)
    yield "pad-buttons"
    pilot.app.settings.button_names, pilot.app.settings.swap_confirm = "playstation", True
    press(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    yield "pad-buttons-playstation"
    press(pygame.CONTROLLER_BUTTON_A)
    press(pygame.CONTROLLER_BUTTON_A)
    yield "pad-table-playstation"


def arranging(pilot: Pilot) -> Tour:
    sit(pilot, WizardRules(4), asked(Bid), 9)
    start, end = pilot.place_of("card:1"), pilot.place_of("card:6")
    pilot.send(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
    pilot.point_at((end[0] + 12, end[1] - 30))
    pilot.wait(1)
    yield "hand-dragging"
