"""What the docs promise of the code."""

import re
from collections import Counter
from pathlib import Path

from wizard_game.session.record_text import read_record

ROOT = Path(__file__).parents[1]
MODULES = [path for path in (ROOT / "wizard_game").rglob("*.py") if not path.name.startswith("__")]
PAGES = {path: path.read_text(encoding="utf-8") for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))}


def test_no_folder_has_more_than_fifteen_modules():
    assert max(Counter(path.parent for path in MODULES).values()) <= 15


def test_every_link_in_the_docs_leads_to_a_page_and_a_heading():
    for page, text in PAGES.items():
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / name).resolve() if name else page
            headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert target.exists() and anchor in ("", *anchors), f"{page.name}: {name}#{anchor}"


def test_every_file_that_the_docs_name_is_there():
    named = set(re.findall(r"`([\w/]+\.py)`", "".join(PAGES.values())))
    there = [path.as_posix() for folder in ("wizard_game", "tools", "tests") for path in (ROOT / folder).rglob("*.py")]
    assert len(named) > 30
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in there)] == []


def test_the_example_of_the_python_modules_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/records.md").read_text(encoding="utf-8"), re.DOTALL)
    exec(example, {})
    assert read_record(capsys.readouterr().out.encode())[1].finished
