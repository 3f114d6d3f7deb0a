"""The ways to speak that this system has: Prism's back ends, in the order in which to try them."""

import logging
from typing import Any

from wizard_game.ui.speech.mac_voice import MacVoice
from wizard_game.ui.speech.screen_readers import running_screen_readers

_log = logging.getLogger(__name__)


def backend_names() -> list[str]:
    """The speech back ends, whether or not they run. Screen readers come before the system's voices."""
    try:
        import prism

        context = prism.Context()
    except Exception as error:  # its native library may not load on this system
        _log.info("No speech library: %r", error)
        return []
    names = [context.name_of(context.id_of(index)) for index in range(context.backends_count)]
    if "UIA" in names:  # the only way to Narrator. Without it, UIA takes every line and nothing is heard
        names.remove("UIA")
        if "narrator" in running_screen_readers():
            names.insert(names.index("OneCore"), "UIA")
    return ["say" if name == "AVSpeech" else name for name in names]


def open_backend(name: str) -> Any:
    """Raises if it does not run."""
    if name == "say":
        return MacVoice()
    import prism

    context = prism.Context()
    backend = context.create(context.id_of(name))
    backend.context = context  # which must outlive it
    return backend
