"""The table with the special cards, and with Extreme's long game."""

from collections.abc import Callable

import pygame

from tools.gallery.table_tour import asked, catch, sit
from tools.gallery.tour import Tour
from tools.harness import careless, played
from wizard_game.core.cards import Card
from wizard_game.core.match import Match
from wizard_game.core.moves import Decision
from wizard_game.games import EDITIONS
from wizard_game.games.extreme.moves import Predict
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.special.cloud import ChangeBid
from wizard_game.games.wizard.special.declaring import Declare
from wizard_game.games.wizard.special.juggler import Pass
from wizard_game.games.wizard.special.witch import Swap
from wizard_game.games.wizard.variant import SPECIAL_EDITION
from wizard_game.ui import opening
from wizard_game.ui.automation.pilot import Pilot
from wizard_game.ui.games.special.beats import Blast, CloudOver, TakeFace, Taming
from wizard_game.ui.games.special.exchanges import AroundLastTrick
from wizard_game.ui.games.special.flights import Flights
from wizard_game.ui.shell.routes import ToLesson

_SPECIAL = EDITIONS[SPECIAL_EDITION]


def _decides(decision: Decision, lying: int = 0) -> Callable[[Match], bool]:
    def reached(match: Match) -> bool:
        now = match.round
        return (
            match.to_move == 0 and now.decision is decision and len(now.trick.cards) >= lying and len(now.hands[0]) > 3
        )

    return reached


def special_prompts(pilot: Pilot) -> Tour:
    rules = _SPECIAL.rules(4, schedule=(7, 7))
    sit(pilot, rules, lambda match: _decides(NameTrump)(match) and NameTrump(None) in (match.legal() or ()))
    yield "special-werewolf"
    for name, until in (
        ("declare", _decides(Declare, 3)),
        ("pass", _decides(Pass)),
        ("cloud", _decides(ChangeBid)),
        ("swap", _decides(Swap)),
    ):
        sit(pilot, rules, until)
        yield f"special-{name}"
        pilot.click("hint")
        yield f"special-{name}-hint"
    pilot.click("hint", "last trick")
    yield "special-last-trick"


def special_crowds(pilot: Pilot) -> Tour:
    def holds_many(match: Match) -> bool:
        return asked(Bid)(match) and sum(str(card) in match.rules.own_cards for card in match.round.hands[0]) > 4

    def has_seen_much(match: Match) -> bool:
        now = match.round
        is_late = _decides(Card, 2)(match) and len(now.tricks) > 2
        return is_late and bool(now.trick.declared) and any(match.view(0).known_cards)

    def has_barred_seat(match: Match) -> bool:
        return asked(Predict)(match) and any(long_game.bars_black_wizard(seat, match.results) for seat in range(3))

    pilot.app.settings.tracker = True
    sit(pilot, _SPECIAL.rules(3, schedule=(20,)), holds_many)
    pilot.point_at(pilot.place_of("card:0"))
    pilot.settle()
    yield "special-twenty-cards"
    sit(pilot, _SPECIAL.rules(6, schedule=(10,)), has_seen_much, long_names=True)
    yield "special-six-seats"
    pilot.click("log")
    yield "special-log"
    pilot.click("close")
    pilot.press_enter_until(lambda: pilot.offers("go on"))
    yield "special-summary"
    pilot.click("sheet")
    yield "special-score-sheet"
    long_game = ExtremeRules(3, rounds=2, black_wizard_price="rising")
    record = played(long_game, has_barred_seat, person=careless)
    opening.open_copy(pilot.app, record)
    pilot.settle()
    yield "long-game"


def special_moments(pilot: Pilot) -> Tour:
    """The lesson has them all, in a known order."""
    pilot.app.go(ToLesson(SPECIAL_EDITION))
    pilot.settle()
    pilot.press(pygame.K_RETURN)
    for name, kind, seconds in (
        ("bomb", Blast, 0.15),
        ("werewolf", Flights, 0.55),
        ("fairy", Taming, 0.6),
        ("declared", TakeFace, 0.3),
        ("cloud", CloudOver, 0.4),
        ("shapeshifter", TakeFace, 0.1),
        ("juggler", Flights, 0.9),
        ("witch", AroundLastTrick, 0.3),
        ("vampire", Flights, 0.3),
    ):
        catch(pilot, kind, seconds)
        yield f"special-moment-{name}"
