"""What a worker counts, and how it reports a fault without quoting anything it was working on."""

import logging
import traceback

from prometheus_client import Counter

INPUTS = Counter("cacochymes_inputs", "Inputs decided and stored, by kind", ["kind"])
SENDS = Counter("cacochymes_sends", "Sends and edits, by outcome", ["outcome"])
FAULTS = Counter("cacochymes_faults", "Inputs set aside, and failures to reach the store", ["kind"])
FAILED_CALLS = Counter(
    "cacochymes_failed_calls", "Calls to Telegram that failed", ["method", "verdict"]
)

# Dashboards rely on these labels, whatever the classes are called.
_RELEASED_LABELS = {
    "Alarm": "Ring",
    "RightsChanged": "Door",
    "NoteGroup": "Known",
    "SendPrivately": "Whisper",
    "NoWriteAccess": "ShutOut",
}

log = logging.getLogger("cacochymes")


def report(what: str, error: BaseException) -> None:
    """An exception's own words are left out: they may hold a hand, the token or a line."""
    FAULTS.labels("bug").inc()
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s was set aside after %s:\n%s", what, type(error).__name__, frames)


def label(counted: object) -> str:
    name = type(counted).__name__
    return _RELEASED_LABELS.get(name, name)
