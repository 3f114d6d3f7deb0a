"""The work of one frame, without the copy to the screen."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import pygame

from tools.harness import hide_screen_and_speakers, piloted, played, seats_for
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.new_games import new_game
from wizard_game.session.workers.worker import Worker
from wizard_game.ui import opening
from wizard_game.ui.automation.pilot import Pilot
from wizard_game.ui.drawing.cards import CardFaces
from wizard_game.ui.loop import ART_SECONDS, FRAME_SECONDS
from wizard_game.ui.scenes.playing.play import PlayScene
from wizard_game.ui.table.animation.beats import Gather, HoldTrick, PlayCard
from wizard_game.ui.table.animation.dealing import Dealing

_ROUNDS = 3
_KINDS = {"dealing 20 cards": Dealing, "gathering a trick": Gather, "playing a card": PlayCard}


def measure(home: Path) -> Iterator[str]:
    hide_screen_and_speakers()
    for size in ((1920, 1080), (3840, 2160)):
        with piloted(home, size, Worker()) as pilot:
            floor, paced = (statistics.median(_floor(pilot, rest)) for rest in (0, FRAME_SECONDS))
            yield f"{size[1]}p floor, a background and 30 cards: {floor:.1f} ms ({paced:.1f} ms at 60 frames a second)"
            pilot.app.seconds_for_art = ART_SECONDS
            frames = list(_play(pilot))
        for name, kind in _KINDS.items():
            times = [spent for beat, spent in frames if beat is kind]
            median, worst = statistics.median(times), statistics.quantiles(times, n=100)[-1]
            yield (
                f"{size[1]}p {name}: median {median:.1f} ms ({median / floor:.1f}×), "
                f"99th percentile {worst:.1f} ms ({worst / floor:.1f}×), longest {max(times):.0f} ms"
            )
        for seconds_at_title in (0, 2):
            with piloted(home, size, Worker()) as pilot:
                yield from (f"{size[1]}p {line}" for line in _openings(pilot, size, seconds_at_title))
    with piloted(home) as pilot:
        yield f"a trick of four, with no time to think: {_seconds_a_trick(pilot):.1f} s"


def _openings(pilot: Pilot, size: tuple[int, int], seconds_at_title: int) -> Iterator[str]:
    """With six seats. The title prepares the table's art, if it is given the time."""
    app = pilot.app
    app.seconds_for_art = ART_SECONDS
    record = played(WizardRules(6, (10,)), lambda match: match.round.tricks and match.to_move == 0)
    for _ in range(round(seconds_at_title / FRAME_SECONDS)):
        app.compose()
        _timed_frame(pilot)
    opening.open_copy(app, record)
    yield f"the table opens after {seconds_at_title} s at the title: {_until_whole(pilot)}"
    for share in (0.8, 1) if seconds_at_title else ():
        pilot.settle()
        app.display.window.size = round(size[0] * share), round(size[1] * share)
        yield f"resized to {share:.0%}: {_until_whole(pilot)}"


def _until_whole(pilot: Pilot) -> str:
    """The longest frame is looked for over a further second, in which art is still being prepared."""
    start, times, whole_after = time.perf_counter(), [], 0.0
    while not whole_after or time.perf_counter() < start + whole_after + 1:
        times.append(_timed_frame(pilot))
        frame = pilot.app.frame
        if not (whole_after or frame.unfinished) and frame.pixels == pilot.app.display.surface.size:
            whole_after = time.perf_counter() - start
    return f"longest frame {max(times):.0f} ms, whole after {1000 * whole_after:.0f} ms"


def _timed_frame(pilot: Pilot) -> float:
    """Returns its milliseconds, after resting for what is left of its time."""
    start = time.perf_counter()
    pilot.wait(FRAME_SECONDS)
    spent = time.perf_counter() - start
    time.sleep(max(0.001, FRAME_SECONDS - spent))
    return 1000 * spent


def _floor(pilot: Pilot, rest: float) -> Iterator[float]:
    """Resting between frames, as the game does, lets the caches go cold. The ratios use the faster floor."""
    surface, faces = pilot.app.display.surface, CardFaces(pilot.app.frame.scale)
    cards = [faces.face(str(card)) for card in WizardRules(3).deck[:30]]
    background = surface.copy()
    for _ in range(200):
        start = time.perf_counter()
        surface.blit(background)
        for index, card in enumerate(cards):
            surface.blit(card, (index * card.width // 3, index % 3 * card.height))
        yield 1000 * (time.perf_counter() - start)
        time.sleep(rest)


def _play(pilot: Pilot) -> Iterator[tuple[type, float]]:
    """At the real pace and from a cold start, with the bots thinking in the worker."""
    app = pilot.app
    opening.start_game(app, new_game(WizardRules(3, (20,) * _ROUNDS), seats_for(3), app.rng))
    _timed_frame(pilot)
    while app.frame.unfinished:  # the opening has a figure of its own
        _timed_frame(pilot)
    while isinstance(table := app.scene, PlayScene):
        if len(table.tabletop.shown.tricks) == 8 and not table.busy:
            while len(table.game.match.results) == table.tabletop.shown.round_index:
                table.game.play((table.game.match.legal() or ())[0])
            if table.game.over:
                return
            table.live.turns.stop()
            table.tabletop.settle(table.game.view)
            table.tabletop.animate([table.game.view], table.game.view)
        elif not table.busy:
            pilot.press(pygame.K_RETURN)
        spent = _timed_frame(pilot)
        yield type(table.tabletop.timeline.beat), spent


def _seconds_a_trick(pilot: Pilot) -> float:
    app, seconds = pilot.app, 0.0
    opening.start_game(app, new_game(WizardRules(4, (15,)), seats_for(4), app.rng))
    while isinstance(table := app.scene, PlayScene):
        if not table.busy:
            pilot.press(pygame.K_RETURN)
        pilot.wait(FRAME_SECONDS)
        seconds += FRAME_SECONDS * isinstance(table.tabletop.timeline.beat, PlayCard | HoldTrick)
    return seconds / 15
