"""The images that `calibrate` and `teach` may take in."""

from flawkit.data.dataset import Dataset
from flawkit.data.samples import Reading
from flawkit.data.survey import Record


def checked_records(reading: Reading) -> tuple[list[Record], list[str]]:
    """Without test images and generated ones; and a note for whatever was assumed or left out."""
    notes = [f"{problem.message[0].upper()}{problem.message[1:]}." for problem in reading.problems]
    usable = [sample for sample in reading.samples if sample.split != "test" and not sample.generated]
    if left_out := len(reading.samples) - len(usable):
        notes.append(f"{left_out} images are left out, since they are generated or belong to the test split.")
    dataset = Dataset.prepare(Reading(usable, reading.problems))
    dataset.require_sound()
    return dataset.records, notes
