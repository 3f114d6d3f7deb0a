"""Rewrites the pictures under assets/."""

import argparse
from pathlib import Path

from tools.art.catalogue import documents
from tools.art.raster import contact_sheet, write_icons

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("--sheet", type=Path, metavar="FILE.png", help="also render all the pictures on one sheet")
    arguments = parser.parse_args()

    svgs = documents()
    for name, svg in svgs.items():
        path = ASSETS / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(svg, encoding="utf-8", newline="\n")
    write_icons(svgs["icon/icon.svg"], ASSETS / "icon")
    if arguments.sheet:
        contact_sheet(svgs.values()).save(arguments.sheet)
    print(f"Wrote {len(svgs)} pictures to {ASSETS}")


if __name__ == "__main__":
    main()
