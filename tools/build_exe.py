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
from tools.shipping.licences import collect_licences  # noqa: E402

_SELF_TEST_SECONDS = 600


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where to leave the result")
    dist = parser.parse_args().dist.resolve()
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
        return 1
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    archive.with_name(f"{archive.name}.sha256").write_bytes(f"{checksum}  {archive.name}\n".encode())
    print(f"{program} passed its self-test.\n{archive}: {archive.stat().st_size / 1e6:.1f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
