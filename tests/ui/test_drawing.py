import pygame
import pytest

from wizard_game.ui.drawing import fonts
from wizard_game.ui.drawing.compositor import Compositor
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.sprites import Sprites, blank

pytestmark = pytest.mark.usefixtures("hasty")


@pytest.mark.parametrize("game", ["wizard", "extreme"])
def test_painting_only_what_changed_gives_the_picture_that_a_fresh_start_would(pilot, game):
    app = pilot.app
    app.settings.house_rules = {"wizard": {"schedule": [3, 2]}}
    pilot.click("new game", f"game:{game}", "start")
    for frame in range(260):
        if not app.busy:
            pilot.point_at((frame * 37 % 1024, 560))
            pilot.press(pygame.K_RETURN)
        pilot.wait(0.13)
        if frame % 7 == 0:
            app.frame._parts.clear()
            app.compose()
            Compositor().paint(fresh := app.display.surface.copy(), app.frame.items)
            assert pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(app.display.surface, "RGB")


def test_the_sprite_that_has_gone_longest_unused_is_dropped():
    sprites = Sprites(25_000)
    first, second = sprites.get(blank, 100, 100), sprites.get(blank, 100, 101)
    assert sprites.get(blank, 100, 100) is first
    sprites.get(blank, 100, 102)
    assert sprites.get(blank, 100, 100) is first
    assert sprites.get(blank, 100, 101) is not second


def test_a_letter_that_a_face_lacks_comes_from_a_font_that_has_it(monkeypatch):
    monkeypatch.setattr(fonts, "_candidates", lambda face: iter((Face.TITLE.value, Face.PLAIN.value)))
    assert fonts.font_for.__wrapped__("ʃ", Face.TITLE) == Face.PLAIN.value
    assert fonts.font_for.__wrapped__("Ł", Face.TITLE) == Face.TITLE.value


@pytest.mark.parametrize("face", Face)
def test_no_letter_runs_into_the_next(face):
    font = fonts.sized_font(face.value, 100)
    letters = [chr(code) for code in range(0x21, 0x180) if chr(code).isprintable()] + list("’“”„–−…‹›")
    overhangs = {
        each: box[1] - box[4] for each, box in zip(letters, font.metrics("".join(letters)), strict=True) if box
    }
    assert [each for each, overhang in overhangs.items() if overhang > 16] == []
