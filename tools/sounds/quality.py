"""The limits that a sound must keep to before it ships."""

from tools.sounds import meters
from tools.sounds.signals import Signal


def faults(signal: Signal, target_lufs: float) -> list[str]:
    """Name each limit that the signal breaks."""
    broken = {
        "no headroom": meters.peak_dbfs(signal) > -3,
        "abrupt end": meters.ends_dbfs(signal) > -70,
        "DC offset": meters.offset_dbfs(signal) > -70,
        "click": meters.click_dbfs(signal) > -66,
        "harsh treble": meters.treble_db(signal) > -30,
        "wrong loudness": abs(meters.loudness_lufs(signal) - target_lufs) > 0.5,
    }
    return [fault for fault, found in broken.items() if found]
