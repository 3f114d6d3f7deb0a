"""Renders every screen and prompt into gallery/, and reports text that is covered, cramped or faint."""

import argparse
import io
import sys
import tempfile
from pathlib import Path

import pygame

from tools.gallery.inspection import faults_in
from tools.gallery.tours import TOURS
from tools.gallery.vision import VISIONS, simulate
from tools.harness import hide_screen_and_speakers, piloted


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.gallery", description=__doc__)
    parser.add_argument("--sizes", nargs="+", default=["1024x640", "1920x1080", "3840x2160"], metavar="WxH")
    parser.add_argument("--tours", nargs="+", default=list(TOURS), choices=list(TOURS))
    parser.add_argument("--language", default="en")
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--pad", action="store_true", help="as if a controller were in use")
    parser.add_argument("--vision", choices=list(VISIONS))
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    arguments = parser.parse_args()
    hide_screen_and_speakers()
    faults = sum(_render(arguments, size, tour) for size in arguments.sizes for tour in arguments.tours)
    print(f"The pictures are in {arguments.out}. Faults found: {faults}.")
    return 1 if faults else 0


def _render(arguments: argparse.Namespace, size: str, tour: str) -> int:
    variant = (
        arguments.language,
        size,
        "large" if arguments.large_text else None,
        arguments.vision,
        "pad" if arguments.pad else None,
    )
    folder: Path = arguments.out / "-".join(filter(None, variant))
    folder.mkdir(parents=True, exist_ok=True)
    (width, height), faults = map(int, size.split("x")), 0
    with (
        tempfile.TemporaryDirectory() as home,
        piloted(Path(home), (width, height), language=arguments.language) as pilot,
    ):
        pilot.app.settings.large_text = arguments.large_text
        pilot.app.narrator.transcript = heard = io.StringIO()
        for name in TOURS[tour](pilot):
            path = folder / f"{name}.png"
            pilot.app.frame.pad = pilot.app.pad if arguments.pad else pilot.app.frame.pad
            for fault in faults_in(pilot.app):
                print(f"{path}: {fault}")
                faults += 1
            pilot.wait(0)
            pygame.image.save(pilot.app.display.surface, path)
            if arguments.vision:
                simulate(path, arguments.vision)
            print(f"[{path.name}]", file=heard)
    (folder / f"{tour}.txt").write_text(heard.getvalue(), encoding="utf-8")
    return faults


if __name__ == "__main__":
    sys.exit(main())
