"""Write the game's music and print its measurements. Exits with 1 if a score or a recording breaks a rule."""

import argparse
import sys
from pathlib import Path

from tools.music import ogg
from tools.music.mixing import render
from tools.music.performance import perform
from tools.music.picture import draw_piece
from tools.music.pieces import PIECES
from tools.music.quality import faults
from tools.music.rules import broken_rules
from tools.sounds import meters
from tools.sounds.signals import RATE, Signal

_ASSETS = Path(__file__).resolve().parents[2] / "assets" / "music"
_HEADING = (
    f"{'file':<21}{'seconds':>8}{'kB':>6}{'peak dBFS':>11}{'loudest LUFS':>14}{'mean':>7}{'>8 kHz dB':>11}  faults"
)


def main() -> int:
    options = _parse_options()
    options.out.mkdir(parents=True, exist_ok=True)
    all_clean = True
    print(_HEADING)
    for piece in PIECES:
        path = options.out / piece.file_name
        if options.only not in (None, path.stem):
            continue
        ogg.write(path, render(piece), piece)
        channels = ogg.read(path)  # measure what ships, encoding included
        found = [*broken_rules(piece), *faults(channels, perform(piece))]
        all_clean &= not found
        print(_table_row(path, channels, found), flush=True)
        if options.pictures:
            options.pictures.mkdir(parents=True, exist_ok=True)
            draw_piece(piece, channels).save(options.pictures / f"{path.stem}.png")
    return 0 if all_clean else 1


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.music", description=__doc__)
    parser.add_argument("only", nargs="?", choices=[Path(piece.file_name).stem for piece in PIECES])
    parser.add_argument("--out", type=Path, default=_ASSETS, metavar="DIR", help="default: assets/music")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="also draw the piano rolls and spectrograms")
    return parser.parse_args()


def _table_row(path: Path, channels: Signal, found: list[str]) -> str:
    middle = channels.mean(axis=0)
    return (
        f"{path.name:<21}{len(middle) / RATE:>8.0f}{path.stat().st_size / 1000:>6.0f}"
        f"{meters.peak_dbfs(channels):>11.1f}{meters.loudness_lufs(middle):>14.1f}"
        f"{meters.mean_loudness_lufs(middle):>7.1f}{meters.treble_db(middle):>11.0f}  {', '.join(found) or 'none'}"
    )


if __name__ == "__main__":
    sys.exit(main())
