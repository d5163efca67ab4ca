"""A change that an engineer tries on the station's stored parts before it goes live."""

import secrets
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from flawkit.calibration.adjustments import Adjustments, adjust
from flawkit.calibration.publishing import publish_with_report
from flawkit.calibration.teach import learn
from flawkit.data.samples import Reading
from flawkit.errors import FlawkitError
from flawkit.evaluation.stored import effect_in_words
from flawkit.line.history.database import connect
from flawkit.line.history.frames import Worth
from flawkit.line.history.labels import frame_file, labelled_samples
from flawkit.runtime.inspector import Inspector

TRIED_PARTS = 100  # the latest of each kind: passes, rejects and labelled parts


class Wishes(Adjustments):
    """`teach` learns from the labelled parts. The rest is as in `calibrate`."""

    teach: bool = False


@dataclass
class Draft:
    inspector: Inspector
    command: str
    detail: str
    notes: list[str]
    escapes: list[str]
    tried: int = 0
    changed: list[dict[str, Any]] = field(default_factory=list)
    key: str = field(default_factory=lambda: secrets.token_hex(8))

    def describe(self) -> dict[str, Any]:
        manifest = self.inspector.manifest
        effect = {"threshold": manifest.threshold, "effect": effect_in_words(manifest, manifest.calibration.parts)}
        return {key: value for key, value in vars(self).items() if key != "inspector"} | effect

    def publish(self) -> None:
        publish_with_report(self.inspector, self.command, self.detail)


def make_draft(current: Inspector, wishes: Wishes, history: Path, product: str, view: str) -> Draft:
    inspector, details, notes, escapes = current, [], [], []
    if wishes.teach:
        if not (samples := list(labelled_samples(history, product, view).values())):
            raise FlawkitError("No part has a label yet. Label some, and teach again.")
        lesson = learn(current, Reading(samples), later_label_wins=True)
        inspector, details, notes, escapes = lesson.inspector, [lesson.detail], lesson.notes, lesson.escapes
    bundle = inspector.bundle.draft()
    details += adjust(bundle.manifest, wishes)
    if not details:
        raise FlawkitError("Nothing would change. Move the threshold, draw an area, or teach.")
    command = "teach" if wishes.teach else "calibrate"
    draft = Draft(inspector.for_version(bundle), command, ", ".join(details), notes, escapes)
    _try_on_stored_parts(draft, current, history, product, view)
    return draft


def _try_on_stored_parts(draft: Draft, current: Inspector, history: Path, product: str, view: str) -> None:
    statement = (
        "SELECT result, label FROM frames LEFT JOIN labels USING (result, view, product) "
        "WHERE worth = ? AND product = ? AND view = ? ORDER BY result DESC LIMIT ?"
    )
    with closing(connect(history)) as database:
        rows = [row for worth in Worth for row in database.execute(statement, (worth, product, view, TRIED_PARTS))]
        files = [
            (number, label, frame_file(database, history, number, view)) for number, label in sorted(map(tuple, rows))
        ]
    for number, label, path in reversed(files):
        if path:
            before, now = current.inspect(path), draft.inspector.inspect(path)
            draft.tried += 1
            if before.verdict != now.verdict:
                change = {
                    "id": number,
                    "label": label,
                    "before": before.verdict,
                    "now": now.verdict,
                    "score": now.score,
                }
                draft.changed.append(change)
