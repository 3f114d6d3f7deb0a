from pathlib import Path

import pytest

from tests.support import words
from tools.translations import faults_of, read_translation, source_messages
from wizard_game.core.cards import JESTER, WIZARD
from wizard_game.core.language import tr, tr_n
from wizard_game.ui.drawing import fonts
from wizard_game.ui.drawing.cards import corner_index
from wizard_game.ui.system import languages


@pytest.fixture(scope="module")
def source():
    return source_messages()


@pytest.mark.parametrize("code", languages.language_codes()[1:])
def test_a_translation_is_whole(code, source):
    assert list(faults_of(read_translation(languages.LOCALES / f"{code}.po"), source)) == []


def test_a_missing_translation_and_a_wrong_placeholder_are_found(source):
    german = read_translation(languages.LOCALES / "de.po")
    german["Quit"].string, german["Bid {n}"].string = "", "Ansage {zahl}"
    assert sorted(faults_of(german, source)) == ["missing: 'Quit'", "wrong placeholder: 'Bid {n}'"]


def test_the_setting_takes_effect_at_once(pilot):
    pilot.click("settings", "language:less")
    assert "Einstellungen" in words(pilot)
    assert (corner_index(WIZARD), corner_index(JESTER)) == ("Z", "N")
    assert [tr_n("{n} round", "{n} rounds", n) for n in (1, 2)] == ["1 Runde", "2 Runden"]


@pytest.mark.parametrize(
    ("system", "setting", "word"), [("de_AT.UTF-8", "", "Beenden"), ("de", "en", "Quit"), ("ja:en", "xx", "Quit")]
)
def test_the_language_follows_the_system_unless_it_is_set(pilot, monkeypatch, system, setting, word):
    monkeypatch.setenv("LANGUAGE", system)
    languages.use_language(setting)
    assert tr("Quit") == word


def test_a_new_language_takes_one_file(pilot, monkeypatch, tmp_path):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    (tmp_path / "fr.po").write_text(f'{header}msgid "Settings"\nmsgstr "Réglages"\n', encoding="utf-8-sig")
    monkeypatch.setattr(languages, "LOCALES", tmp_path)
    pilot.click("settings", "language:less")
    assert "Réglages" in words(pilot)


def test_the_bundled_fonts_have_every_letter_of_the_windows_own_text():
    folders = (Path(languages.__file__).parent, languages.LOCALES)
    files = (path for folder in folders for path in folder.rglob("*") if path.suffix in (".py", ".po"))
    letters = {letter for path in files for letter in path.read_text(encoding="utf-8") if letter.isprintable()}
    assert {letter for letter in letters if not fonts._has_glyph(fonts.Face.BOLD.value, letter)} == set()
