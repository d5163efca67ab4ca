"""Publishing a change to a bundle, with its report brought up to date."""

from flawkit.bundle.folder import REPORT
from flawkit.bundle.versions import publish
from flawkit.calibration.levels import left_out_thresholds
from flawkit.evaluation.report import write_report
from flawkit.evaluation.stored import evaluate_stored
from flawkit.files import require_replaceable
from flawkit.runtime.inspector import Inspector


def publish_with_report(inspector: Inspector, command: str, detail: str) -> Inspector:
    """`inspector` runs a draft. The one that is returned runs the version that was published."""
    folder = inspector.bundle.folder
    require_replaceable(folder / REPORT)
    published = inspector.for_version(publish(inspector.bundle, command, detail))
    manifest = published.manifest
    write_report(folder / REPORT, published, evaluate_stored(manifest, folder, left_out_thresholds(manifest)))
    return published
