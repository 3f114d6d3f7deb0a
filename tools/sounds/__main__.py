"""Write the game's sounds and print their measurements. Exits with 1 if any breaks a limit."""

import argparse
import sys
from pathlib import Path

from tools.sounds import meters, wav
from tools.sounds.catalogue import CUES
from tools.sounds.mastering import render
from tools.sounds.quality import faults
from tools.sounds.sheet import draw_sheet
from tools.sounds.signals import RATE, Signal

_ASSETS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
_HEADING = f"{'file':<17}{'seconds':>9}{'peak dBFS':>11}{'LUFS':>8}{'>8 kHz dB':>11}  faults"


def main() -> int:
    options = _parse_options()
    options.out.mkdir(parents=True, exist_ok=True)
    sounds: dict[str, Signal] = {}
    all_clean = True
    print(_HEADING)
    for cue in CUES:
        for name in cue.file_names:
            wav.write(options.out / name, render(cue, name))
            # Measure what ships, rounding included.
            sounds[name] = wav.read(options.out / name)
            found = faults(sounds[name], cue.target_lufs)
            all_clean &= not found
            print(_table_row(name, sounds[name], found))
    if options.sheet:
        draw_sheet(sounds).save(options.sheet)
    return 0 if all_clean else 1


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("--out", type=Path, default=_ASSETS, metavar="DIR", help="default: assets/sounds")
    parser.add_argument("--sheet", type=Path, metavar="FILE.png", help="also draw the waveforms and spectrograms")
    return parser.parse_args()


def _table_row(name: str, signal: Signal, found: list[str]) -> str:
    return (
        f"{name:<17}{len(signal) / RATE:>9.2f}{meters.peak_dbfs(signal):>11.1f}{meters.loudness_lufs(signal):>8.1f}"
        f"{meters.treble_db(signal):>11.0f}  {', '.join(found) or 'none'}"
    )


if __name__ == "__main__":
    sys.exit(main())
