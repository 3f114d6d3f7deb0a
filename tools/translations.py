"""Brings each `.po` file into line with the source, and lists what is missing or wrong. Name a new code to add it."""

import argparse
import ast
import string
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

import wizard_game
from wizard_game.ui.system.languages import LOCALES


def source_messages() -> Catalog:
    """Babel's own extractor passes over a call inside an f-string, and over a template that is not a literal."""
    catalogue = Catalog()
    for path in sorted(Path(wizard_game.__file__).parent.rglob("*.py")):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            match call.func, call.args:
                case ast.Name("tr"), [text]:
                    catalogue.add(ast.literal_eval(text))
                case ast.Name("tr_n"), [singular, plural, _]:
                    catalogue.add((ast.literal_eval(singular), ast.literal_eval(plural)))
                case ast.Name("tr_in") | ast.Attribute(attr="pgettext"), [ast.Constant() as context, text]:
                    catalogue.add(ast.literal_eval(text), context=ast.literal_eval(context))
    return catalogue


def read_translation(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem)


def faults_of(translation: Catalog, source: Catalog) -> Iterator[str]:
    for wanted in source:
        if not wanted.id:
            continue
        originals, found = _forms(wanted.id), translation.get(_forms(wanted.id)[0], wanted.context)
        forms = _forms(found.string) if found and not found.fuzzy else ()
        if len(forms) != (translation.num_plurals if wanted.pluralizable else 1) or not all(forms):
            yield f"missing: {originals[0]!r}"
        elif not all(_has_right_fields(form, wanted) for form in forms):
            yield f"wrong placeholder: {originals[0]!r}"
    for message in translation:
        if message.id and source.get(_forms(message.id)[0], message.context) is None:
            yield f"no longer used: {message.id!r}"


def _new_translation(code: str) -> Catalog:
    """Without Babel's stand-in names and addresses."""
    catalogue = Catalog(code, header_comment="", project="Wizard", version="1", fuzzy=False)
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = "none"
    catalogue.revision_date = catalogue.creation_date
    return catalogue


def _forms(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (str(text or ""),)


def _fields(template: str) -> set[str]:
    return {name for _, name, _, _ in string.Formatter().parse(template) if name is not None}


def _has_right_fields(form: str, wanted: Message) -> bool:
    """A plural form may spell its number out."""
    optional = {"n"} if wanted.pluralizable else set()
    try:
        return _fields(form) | optional == _fields(_forms(wanted.id)[-1]) | optional
    except ValueError:
        return False


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    parser.add_argument("new", nargs="*", metavar="CODE", help="such as fr, or pt_BR")
    source, faults = source_messages(), 0
    for path in sorted({*LOCALES.glob("*.po"), *(LOCALES / f"{code}.po" for code in parser.parse_args().new)}):
        translation = read_translation(path) if path.exists() else _new_translation(path.stem)
        translation.update(source, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, translation, width=120, no_location=True, ignore_obsolete=True)
        for fault in faults_of(translation, source):
            print(f"{path.name}: {fault}")
            faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
