"""Through SDL's virtual controller."""

import pygame
import pytest

from tests.support import position, sit, words
from tools.virtual_pad import FULL, VirtualPad
from wizard_game.ui.input.actions import ANYWHERE, DIGITS, DIRECTIONS, QUESTIONS, Action
from wizard_game.ui.input.bindings import BINDINGS
from wizard_game.ui.system import sdl

pytestmark = pytest.mark.usefixtures("hasty")
A, B, X, Y = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in "ABXY")
DOWN, RIGHT, RB = (
    pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
)


@pytest.fixture
def pad(pilot):
    pad = VirtualPad(pilot)
    yield pad
    pad.pull_out()


@pytest.fixture
def twin(pilot, pad):
    """Steam and the like offer a copy of a controller, and may leave the real one in sight."""
    twin = VirtualPad(pilot)
    yield twin
    twin.pull_out()


def choose(pilot, pad, key):
    for _ in range(80):
        if pilot.app.frame.focus == key:
            return pad.press(A)
        pad.hold(RB)
        pad.hold(RB, False)
    return pytest.fail(f"{key} is out of reach")


def test_a_pad_alone_types_a_name_and_plays_a_game_to_its_review(pilot, pad):
    settings = pilot.app.settings
    settings.house_rules, settings.pace = {"wizard": {"schedule": [3, 4], "special_cards": "all"}}, "instant"
    for key in ("new game", "name", "letter z", "letter o", "letter x"):
        choose(pilot, pad, key)
    pad.press(X)
    choose(pilot, pad, "letter é")
    pad.press(B)
    choose(pilot, pad, "start")
    for _ in range(40):
        if not pilot.offers("rematch"):
            pad.press(A)
    assert pilot.app.scene.record.seats[0].name == "Zoé"
    choose(pilot, pad, "review")
    assert "Sound decisions".upper() in words(pilot)


def test_each_key_of_a_table_has_a_button_or_stands_in_the_list(pilot, pad, tmp_path):
    table = sit(pilot, position(("R9 R3 G5", "G2 G3 B1", "Y1 Y13 B2"), "R11", schedule=[3, 1])[0])
    with (tmp_path / "heard").open("w", encoding="utf-8") as pilot.app.narrator.transcript:
        pad.press(A, A, X)
        seen = words(pilot)
        pad.press(Y)
        listed = {Action[each.key[3:]] for each in pilot.app.frame.controls[1:]}
        in_a_field_or_review = {Action.HOME, Action.END, Action.ERASE, Action.DELETE, Action.ALL_HANDS, *DIGITS}
        not_on_offer = set() if "Show me" in seen else {Action.SHOW_ME}
        assert {each.action for each in BINDINGS} - listed - {
            *pilot.app.pad.names,
            *DIRECTIONS,
        } == in_a_field_or_review | not_on_offer
        assert listed >= {*QUESTIONS, *ANYWHERE} - {*pilot.app.pad.names, *DIRECTIONS}
        moves = len(list(table.game.record.moves()))
        choose(pilot, pad, "do UNDO")
        assert len(list(table.game.record.moves())) < moves
        pad.press(Y)
        choose(pilot, pad, "do SAY_HAND")
        assert "Your hand: Red 3, Red 9, Green 5." in list(pilot.app.narrator.history)[-3:]


def test_a_stick_moves_once_repeats_when_held_and_ignores_a_tremble(pilot, pad):
    def focus_after(*values):
        for value in values:
            pad.tilt(pygame.CONTROLLER_AXIS_LEFTY, value)
        return pilot.app.frame.focus

    assert focus_after(9000, 0) == "lesson"
    assert focus_after(FULL, 18_000, 25_000) == "new game"
    pilot.wait(0.5)
    assert focus_after(0) == "academy"
    pilot.wait(2)
    assert focus_after(-FULL, 0) == "new game"


def test_a_trigger_turns_the_page(pilot, pad):
    pilot.click("train", "rules")
    first = pilot.app.frame.find("page").value
    pad.tilt(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, FULL)
    assert pilot.app.frame.find("page").value != first


def test_the_prompts_show_its_buttons_until_it_is_pulled_out_even_in_mid_press(pilot, pad):
    pad.press(pygame.CONTROLLER_BUTTON_BACK)
    assert "LT, RT Turn the page" in words(pilot) and "Y: More" in words(pilot)
    pad.press(B)
    pad.hold(DOWN)
    pad.pull_out()
    focus = pilot.app.frame.focus
    pilot.wait(3)
    assert (pilot.app.frame.focus, "Y: More" in words(pilot)) == (focus, False)
    again = VirtualPad(pilot)
    again.press(DOWN)
    assert (pilot.app.frame.focus != focus, "Y: More" in words(pilot)) == (True, True)
    pilot.press(pygame.K_F1)
    assert "Esc" in words(pilot)
    again.pull_out()


@pytest.mark.parametrize("lag", [0, 0.1])
def test_a_controller_that_is_reported_twice_moves_one_step_a_press(pilot, pad, twin, lag):
    for focus in ("new game", "academy"):
        for each in (pad, twin):
            each.hold(DOWN)
            each.hold(DOWN, False)
            pilot.wait(lag)
        assert pilot.app.frame.focus == focus


def test_a_copy_with_its_buttons_swapped_does_not_undo_the_press(pilot, pad, twin):
    pilot.app.scene.focus = "settings"
    pilot.app.compose()
    pad.hold(A)
    twin.hold(B)
    pilot.settle()
    assert pilot.offers("pace")


def test_a_copy_whose_stick_is_less_keen_adds_no_step(pilot, pad, twin):
    pad.tilt(pygame.CONTROLLER_AXIS_LEFTY, FULL)
    pilot.wait(0.3)
    twin.tilt(pygame.CONTROLLER_AXIS_LEFTY, FULL)
    assert pilot.app.frame.focus == "new game"


def test_a_second_controller_can_take_over(pilot, pad, twin):
    pad.press(DOWN)
    twin.press(DOWN)
    assert pilot.app.frame.focus == "academy"


def test_a_press_keeps_the_screen_saver_away_for_a_while_and_a_drifting_stick_does_not(pilot, pad, monkeypatch):
    resumed = []
    monkeypatch.setattr(sdl, "resume_screen_saver", resumed.append)
    assert pygame.display.get_allow_screensaver()
    pad.press(DOWN)
    pilot.wait(4 * 60)
    assert (pygame.display.get_allow_screensaver(), resumed) == (False, [])
    pad.tilt(pygame.CONTROLLER_AXIS_LEFTY, 5000)
    pilot.wait(2 * 60)
    assert (pygame.display.get_allow_screensaver(), resumed) == (True, [pilot.app.display.window])


def test_a_steam_decks_keyboard_comes_for_a_touch_but_not_beside_the_board_of_letters(pilot, pad, monkeypatch):
    keyboards, start = [], pygame.key.start_text_input

    def start_and_note_keyboard():
        keyboards.append(bool(sdl.library().SDL_GetHintBoolean(b"SDL_ENABLE_SCREEN_KEYBOARD", True)))
        start()

    monkeypatch.setattr(pygame.key, "start_text_input", start_and_note_keyboard)
    for key in ("new game", "name", "back"):
        choose(pilot, pad, key)
    assert keyboards and not any(keyboards)
    pilot.click("name")
    assert keyboards[-1]


def test_the_other_button_can_confirm(pilot, pad):
    for key in ("settings", "swap_confirm"):
        choose(pilot, pad, key)
    assert pilot.app.settings.swap_confirm
    pad.press(A)
    assert pilot.offers("new game") and pilot.app.pad.names[Action.CONFIRM] == "B"


@pytest.mark.parametrize(
    ("vendor", "chosen", "names"),
    [
        (0x054C, "auto", {"Cross", "L1, R1"}),
        (0x057E, "auto", {"A", "ZL, ZR"}),
        (0x045E, "auto", {"A", "LT, RT"}),
        (0x045E, "playstation", {"Cross", "L2, R2"}),
    ],
)
def test_the_buttons_have_their_makers_names(pilot, vendor, chosen, names):
    pilot.app.settings.button_names, pad = chosen, VirtualPad(pilot, vendor)
    pad.press(pygame.CONTROLLER_BUTTON_BACK)
    shown = {text.text for text in pilot.app.frame.texts}
    pad.pull_out()
    assert names <= shown
