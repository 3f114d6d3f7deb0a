import pytest

from wizard_game.bots.roster import Level
from wizard_game.bots.skills import SKILLS


@pytest.fixture
def hasty_master(monkeypatch):
    """Thinks in the same steps, on fewer deals."""
    master = SKILLS[Level.MASTER]
    monkeypatch.setitem(
        SKILLS, Level.MASTER, master._replace(work=3_000, sampling=master.sampling._replace(deals_to_read=40))
    )
