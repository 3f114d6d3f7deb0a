from dataclasses import replace

import pygame
import pytest

from tests.support import position, sit, words
from tools.gallery.inspection import overlap
from tools.gallery.table_tour import catch
from tools.harness import seats_for
from wizard_game.characters.moods import Mood
from wizard_game.characters.talk import Remark
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.ui.drawing import tables
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.shell.routes import ToNewGame
from wizard_game.ui.table.animation.moments import LastRound, Score
from wizard_game.ui.table.parts.layout import lay_out

pytestmark = pytest.mark.usefixtures("hasty")

HANDS = ("W J G2", "G3 G4 G5", "B5 B6 B7")


def picture(pilot):
    pilot.settle()
    return pygame.image.tobytes(pilot.app.display.surface, "RGB")


def test_the_table_looks_the_same_whatever_the_opponents_hold(pilot):
    def table_with(*hands):
        record = position(("W J G2", *hands), "R1", "bid 1, bid 0, bid 1, G2, G3, B5, G4, B6")[0]
        sit(pilot, replace(record, seats=seats_for(3)))
        return picture(pilot)

    assert table_with("G3 G4 W", "B5 B6 R13") == table_with("G3 G4 J", "B5 B6 B1")


def test_a_trick_that_breaks_a_bid_stings_only_once_it_is_shown(pilot):
    table = sit(pilot, position(("G2 J", "G3 G4", "B5 B6"), "R1", "bid 0, bid 0, bid 0")[0]).tabletop
    table.prompt.asking.offer(table.shown.hand[1])
    seen = []
    while not table.prompt:
        pilot.app.folder.flush()
        pilot.wait(0.05)
        seen.append(
            (
                len(table.shown.trick.cards) == 3 or bool(table.shown.tricks),
                table.characters.expressions[1].mood,
                words(pilot),
            )
        )
    assert {is_complete for is_complete, mood, _ in seen if mood is Mood.STUNG} == {True}
    assert any(mood is Mood.THINKING for _, mood, _ in seen)
    assert any("Too many tricks: Bot 1" in text for *_, text in seen)


def test_a_seat_tells_the_rest_to_the_pointer_and_to_tab_but_the_arrows_pass_it_by(pilot):
    sit(pilot, position(HANDS, "R1", "bid 1, bid 2, bid 0")[0])
    told = "Bot 1: Adept · total 0 · needs 2 · −20 if the round ended now"
    assert "needs" not in words(pilot)
    pilot.point_at(pilot.place_of("seat 1"))
    assert told in " ".join(words(pilot).split())
    for key, reaches in ((pygame.K_LEFT, False), (pygame.K_UP, False), (pygame.K_TAB, True)):
        stops = {pilot.press(key) or pilot.app.frame.focus for _ in pilot.app.frame.stops}
        assert bool(stops & {"seat 0", "seat 1"}) == reaches


def test_the_totals_count_up_and_the_summary_drops_what_no_longer_applies(pilot):
    table = sit(pilot, position(("W", "G3", "B5"), "R1", "bid 1, bid 1, bid 0", schedule=[1, 2])[0]).tabletop
    catch(pilot, Score, 0)
    beat = table.timeline.beat
    counted = [beat.totals(beat.seconds * step / 40)[0] for step in range(41)]
    assert counted == sorted(counted) and (counted[0], counted[-1]) == (0, 30) and len(set(counted)) > 5
    pilot.point_at(pilot.place_of("undo"))
    pilot.settle()
    assert "is over" in words(pilot) and "needs" not in words(pilot) and "now" not in words(pilot)
    catch(pilot, LastRound, 0.5)
    assert "Last round" in words(pilot) and table.stakes_in(table.shown) in words(pilot)


@pytest.mark.parametrize("talks", [True, False])
def test_a_greeting_goes_by_itself_and_can_be_turned_off(pilot, talks):
    pilot.app.settings.table_talk, pilot.app.settings.pace = talks, "instant"
    pilot.app.go(ToNewGame(WizardRules(3), seats_for(3)))
    pilot.settle()
    table = pilot.app.scene.tabletop
    assert table.prompt and bool(table.characters.remark) == talks
    assert pilot.app.step([], 10) == talks
    assert table.characters.remark is None


@pytest.mark.parametrize("players", range(3, 7))
def test_a_remark_covers_no_card_and_no_seat(pilot, players):
    table = sit(pilot, position([f"G{seat + 1}" for seat in range(players)], "R1")[0]).tabletop
    layout, scale = lay_out(pilot.app.frame.stage, players, 0), pilot.app.frame.scale
    zones = (
        layout.middle,
        layout.hand,
        layout.stock,
        *(zone for each in layout.seats for zone in (each.plate, each.cloth)),
    )
    for seat in range(1, players):
        table.characters.say(Remark(seat, "Ha! " * 17))
        pilot.app.compose()
        lines = [Box(*(edge / scale for edge in text.item[1])) for text in pilot.app.frame.texts if "Ha!" in text.text]
        assert lines and not any(overlap(line, zone) for line in lines for zone in zones)


@pytest.mark.parametrize(("setting", "value"), [("portrait", "goblin"), ("card_back", "ivy"), ("table", "grotto")])
def test_the_players_choice_shows_at_the_table(pilot, setting, value):
    sit(pilot, position(HANDS, "R1")[0])
    pilot.click("menu", "settings", "place", "back", "back")
    before = picture(pilot)
    pilot.click("menu", "settings", "place", f"{setting}:{value}", "back", "back")
    assert getattr(pilot.app.settings, setting) == value and picture(pilot) != before


def test_art_that_is_spread_over_frames_ends_as_the_same_picture_and_shows_nothing_half_made(pilot):
    app = pilot.app
    sit(pilot, position(HANDS, "R1")[0])
    whole = picture(pilot)
    app.seconds_for_art = 0.002
    app.frame.forget_sprites()
    app.frame.close()
    pilot.send(pygame.WINDOWEXPOSED)
    assert app.frame.unfinished and app.frame.find("bid 1")
    assert pygame.image.tobytes(app.display.surface, "RGB") == whole
    assert picture(pilot) == whole and not app.frame.unfinished


def test_the_title_orders_the_very_backdrop_that_the_table_asks_for(pilot, monkeypatch):
    made, paint = [], tables.table
    monkeypatch.setattr(tables, "table", lambda *details: made.append(details) or paint(*details))
    pilot.app.seconds_for_art = 60
    pilot.press(pygame.K_DOWN)
    pilot.wait_until(lambda: made)
    sit(pilot, position(HANDS, "R1")[0])
    picture(pilot)
    assert len(made) == 1 and pilot.app.at_table
