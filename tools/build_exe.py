"""Builds the game with PyInstaller for the system that this runs on, tests the result, and packs it into dist/."""

import argparse
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tools.shipping.archives import finish  # noqa: E402
from tools.shipping.arguments import pyinstaller_arguments, version_resource  # noqa: E402
from tools.shipping.installer import InstallerError, make_installer  # noqa: E402
from tools.shipping.licences import collect_licences  # noqa: E402

_SELF_TEST_SECONDS = 600


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where to leave the result")
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--no-installer", action="store_true", help="on Windows, make the zip alone")
    only.add_argument("--only-installer", action="store_true", help="on any system, from the Windows build in DIST")
    arguments = parser.parse_args()
    dist = arguments.dist.resolve()
    if not (arguments.only_installer or _build(dist)):
        return 1
    if arguments.only_installer or (sys.platform == "win32" and not arguments.no_installer):
        try:
            _publish(make_installer(dist))
        except InstallerError as error:
            print(f"There is no installer: {error}.", file=sys.stderr)
            return 1
    return 0


def _build(dist: Path) -> bool:
    work = ROOT / "build" / sys.platform
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    (work / "version.txt").write_text(version_resource(), encoding="utf-8")
    collect_licences(ROOT, work / "licences")
    arguments = pyinstaller_arguments(sys.platform, ROOT, work, dist)
    subprocess.run([sys.executable, "-m", "PyInstaller", *arguments], check=True)
    program, archive = finish(sys.platform, dist)
    if status := subprocess.run([program, "--self-test"], cwd=dist, timeout=_SELF_TEST_SECONDS, check=False).returncode:
        archive.unlink()
        print(f"{program} failed its self-test with status {status}, so there is no archive.", file=sys.stderr)
        return False
    print(f"{program} passed its self-test.")
    _publish(archive)
    return True


def _publish(download: Path) -> None:
    checksum = hashlib.sha256(download.read_bytes()).hexdigest()
    download.with_name(f"{download.name}.sha256").write_bytes(f"{checksum}  {download.name}\n".encode())
    print(f"{download}: {download.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    sys.exit(main())
