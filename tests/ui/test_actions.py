"""Named actions, and what a control says of itself."""

from itertools import chain

import pygame

from tests.support import moves_of, position, sit, words
from wizard_game.ui.controls.frame import Role
from wizard_game.ui.input.actions import Action
from wizard_game.ui.input.bindings import BINDINGS, Binding
from wizard_game.ui.scenes.menus import keys


def test_every_action_has_a_key_and_f1_lists_all_but_those_of_a_text_field():
    listed = {action for actions, _ in chain(*keys.sections(by_pad=False).values()) for action in actions}
    assert {binding.action for binding in BINDINGS} == set(Action) - {Action.HURRY, Action.MORE}
    assert set(Action) - listed == {Action.HOME, Action.END, Action.ERASE, Action.DELETE, Action.MORE}


def test_a_key_that_is_bound_anew_works_and_shows_in_the_list(pilot, monkeypatch):
    monkeypatch.setattr("wizard_game.ui.input.bindings.BINDINGS", (Binding(Action.KEYS, pygame.K_F9), *BINDINGS))
    pilot.press(pygame.K_F9)
    assert "F9, F1 List the keys" in words(pilot)


def test_actions_alone_work_the_window(pilot):
    table = sit(pilot, position(("W W", "G2 G3", "J Y13"), "R11")[0])
    for action in (Action.DIGIT_0, Action.RIGHT, Action.RIGHT, Action.CONFIRM):
        pilot.app.presses.perform(action, table)
        pilot.app.compose()
    assert moves_of(table) == ["bid 2"]


def test_a_control_has_a_label_a_role_and_a_state(pilot):
    def described(key):
        control = pilot.app.frame.find(key)
        return control.label, control.role, control.value, control.selected, control.enabled

    pilot.click("settings", "tracker")
    assert described("tracker") == ("Card tracker", Role.SWITCH, "On", True, True)
    assert described("pace") == ("Pace", Role.SELECTOR, "Normal", False, True)
    assert described("volume") == ("Sound volume", Role.SLIDER, "80%", False, True)
    table = sit(pilot, position(("G5 B2", "G2 G3", "J Y13"), "R11", "bid 0, bid 0, bid 0, G2, J", dealer=0)[0])
    assert described(table.tabletop.hand.held[1].key) == ("Blue 2", Role.CARD, "", False, False)
