import plistlib
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PyInstaller.__main__ import generate_parser

from tools.shipping import archives
from tools.shipping.arguments import BUNDLE_IDENTIFIER, pyinstaller_arguments, version_resource
from tools.shipping.licences import collect_licences
from wizard_game import __version__

ROOT = Path(__file__).resolve().parents[2]


def parsed(system, work):
    return generate_parser().parse_args(pyinstaller_arguments(system, ROOT, work, work / "dist"))


@pytest.mark.parametrize(("system", "icon"), [("win32", "icon.ico"), ("darwin", "icon.icns")])
def test_a_build_is_a_windowed_folder_with_its_icon_and_data(tmp_path, system, icon):
    collect_licences(ROOT, tmp_path / "licences")
    options = parsed(system, tmp_path)
    assert (options.name, options.console, options.onefile) == ("Wizard", False, False)
    assert [Path(each).name for each in options.icon_file] == [icon]
    assert all(Path(each).exists() for each in (*options.icon_file, *(source for source, _ in options.datas)))
    assert options.bundle_identifier == (BUNDLE_IDENTIFIER if system == "darwin" else None)
    assert bool(options.version_file) == (system == "win32")


def test_the_windows_details_name_the_version():
    assert f"StringStruct('ProductVersion', '{__version__}')" in version_resource()


def test_a_mac_app_gets_its_version_and_is_then_signed_and_packed(tmp_path, monkeypatch):
    details, commands = tmp_path / "Wizard.app/Contents/Info.plist", []
    details.parent.mkdir(parents=True)
    details.write_bytes(plistlib.dumps({"CFBundleShortVersionString": "0.0.0", "NSHighResolutionCapable": True}))
    monkeypatch.setattr(subprocess, "run", lambda command, check: commands.append(command[0]))
    build = archives.finish("darwin", tmp_path)
    written = plistlib.loads(details.read_bytes())
    assert (written["CFBundleShortVersionString"], written["NSHighResolutionCapable"]) == (__version__, True)
    assert (commands, build.program) == (["codesign", "ditto"], tmp_path / "Wizard.app/Contents/MacOS/Wizard")


def test_the_licences_of_all_that_is_bundled(tmp_path):
    collect_licences(ROOT, tmp_path)
    assert "LESSER GENERAL PUBLIC" in (tmp_path / "pygame-ce.txt").read_text(errors="replace")
    assert "OPEN FONT LICENSE" in (tmp_path / "font-source-serif-pro.txt").read_text(errors="replace")
    assert {"python", "pyinstaller", "platformdirs", "wizard-game"} < {path.stem for path in tmp_path.glob("*.txt")}


def test_the_wheel_holds_the_assets_and_the_weights(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = {name.removeprefix("wizard_game/") for name in wheel.namelist()}
    for base, pattern in ((ROOT, "assets/*/*"), (ROOT / "wizard_game", "bots/policy/weights/*.*")):
        wanted = {path.relative_to(base).as_posix() for path in base.glob(pattern)}
        assert wanted
        assert wanted <= packed
