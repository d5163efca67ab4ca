"""The samples of any anomalib datamodule."""

from pathlib import Path
from typing import Any

from flawkit.data.names import GOOD, UNTYPED, Split, canonical_label
from flawkit.data.samples import Sample
from flawkit.errors import FlawkitError, choices_hint


def read_datamodule(class_path: str, arguments: dict[str, Any]) -> list[Sample]:
    import anomalib.data
    from anomalib.data import AnomalibDataModule

    # Looked up, never imported: a product file is data, and must not be able to run code.
    known = {
        name: value
        for name, value in vars(anomalib.data).items()
        if isinstance(value, type) and issubclass(value, AnomalibDataModule)
    }
    name = class_path.rpartition(".")[2]
    if name not in known:
        raise FlawkitError(f"anomalib has no datamodule '{class_path}'. {choices_hint(name, known)}")
    try:
        # anomalib's own split is unseeded by default, and would differ between training and evaluation.
        datamodule = known[name](**{"seed": 0} | arguments)
        datamodule.prepare_data()
        datamodule.setup()
    except Exception as error:
        raise FlawkitError(f"anomalib's {name} could not load its data: {error}") from error
    samples: dict[Path, Sample] = {}
    # Its validation images are taken from its test images, so here they are test images.
    parts: dict[str, Split] = {"test_data": "test", "val_data": "test", "train_data": "train"}
    for attribute, split in parts.items():
        for row in getattr(datamodule, attribute).samples.to_dict("records") if hasattr(datamodule, attribute) else ():
            label = canonical_label(str(getattr(row.get("label"), "value", row.get("label", UNTYPED))))
            mask = row.get("mask_path")
            image = Path(row["image_path"])
            samples.setdefault(
                image,
                Sample(
                    image,
                    (UNTYPED if label == GOOD else label) if row["label_index"] else GOOD,
                    Path(mask) if isinstance(mask, str) and mask else None,
                    split=split,
                ),
            )
    return list(samples.values())
