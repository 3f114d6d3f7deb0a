"""The Windows installer. NSIS makes it from a finished build, on any system."""

import os
import shutil
import subprocess
from pathlib import Path

from tools.shipping.arguments import NAME
from wizard_game import __version__

MOST_BYTES = 35_000_000
_SCRIPT = Path(__file__).with_name("installer.nsi")
_ICON = Path(__file__).resolve().parents[2] / "assets/icon/icon.ico"


class InstallerError(Exception):
    pass


def find_makensis() -> str | None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def make_installer(dist: Path, version: str = __version__) -> Path:
    """Raises InstallerError."""
    build, installer = dist / NAME, dist / f"{NAME}-{version}-windows-setup.exe"
    if not (build / f"{NAME}.exe").is_file():
        raise InstallerError(f"{build} holds no Windows build")
    if not (makensis := find_makensis()):
        raise InstallerError("the installer needs NSIS, and makensis was not found")
    facts = {"VERSION": version, "BUILD": build / "*", "ICON": _ICON, "OUTPUT": installer}
    defines = (f"-D{name}={value}" for name, value in facts.items())
    subprocess.run([makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, _SCRIPT], check=True)
    if (size := installer.stat().st_size) > MOST_BYTES:
        installer.unlink()
        raise InstallerError(f"the installer has {size / 1e6:.1f} MB, and may have {MOST_BYTES / 1e6:.0f}")
    return installer
