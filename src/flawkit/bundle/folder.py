"""A bundle on disk.

Its files are named by their content, so new ones never touch old ones, and one rename of the manifest switches
the whole bundle over.
"""

import io
import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import ValidationError

from flawkit.bundle.manifest import FORMAT_VERSION, Manifest
from flawkit.bundle.migrations import migrated
from flawkit.errors import FlawkitError
from flawkit.files import digest, short_digest, write_atomically
from flawkit.settings import explain

MANIFEST = "manifest.json"
REPORT = "report.html"
DRAFT = "draft"


@dataclass
class Bundle:
    folder: Path
    manifest: Manifest
    id: str = DRAFT

    @classmethod
    def open(cls, folder: str | Path) -> "Bundle":
        """Read the manifest, and verify every file that inspection needs."""
        bundle = cls.peek(folder)
        for detector in bundle.manifest.detectors:
            for name in detector.needed_files():
                bundle.verified(name)
        return bundle

    @classmethod
    def peek(cls, folder: str | Path) -> "Bundle":
        """Read the manifest alone."""
        path = Path(folder, MANIFEST)
        if not path.is_file():
            raise FlawkitError(f"{folder} is not a bundle: it has no {MANIFEST}. `flawkit train` makes one.")
        content = path.read_bytes()
        try:
            values = json.loads(content)
            if values["format_version"] > FORMAT_VERSION:
                raise FlawkitError(
                    f"{folder} has bundle format {values['format_version']}, and this flawkit reads up to "
                    f"{FORMAT_VERSION}. Upgrade flawkit."
                )
            return cls(path.parent, Manifest.model_validate(migrated(values)), short_digest(content))
        except ValidationError as error:
            raise FlawkitError(f"{path} is damaged: {explain(error)}") from None
        except (ValueError, KeyError, TypeError):
            raise FlawkitError(f"{path} is damaged, or is not a flawkit manifest.") from None

    def verified(self, name: str) -> Path:
        path = self.folder / name
        if not path.is_file() or digest(path) != self.manifest.files.get(name):
            raise FlawkitError(f"The bundle {self.folder} is damaged: {name} is missing or changed. Copy it again.")
        return path

    def seen(self) -> dict[str, str]:
        """The digest of each image that this bundle was made from, and whether it was in `train` or `val`."""
        name = self.manifest.training.seen
        return json.loads(self.verified(name).read_bytes()) if name else {}

    def publish(self, folder: Path) -> "Bundle":
        """Make this the bundle in `folder`, and remove the files of the one that it replaces."""
        replaced = existing_files(folder)
        if folder != self.folder:
            for name in self.manifest.files:
                write_atomically(folder / name, (self.folder / name).read_bytes())
        elif not {name for item in self.manifest.detectors for name in item.needed_files()} <= replaced:
            raise FlawkitError(f"{folder} was retrained in the meantime. Run the command again.")
        write_atomically(folder / MANIFEST, self.manifest.model_dump_json(indent=1).encode())
        for name in replaced - self.manifest.files.keys():
            with suppress(PermissionError):  # on Windows, while a reader has it open
                (folder / name).unlink(missing_ok=True)
        return Bundle.peek(folder)


def existing_files(folder: Path) -> set[str]:
    """The files of the bundle in a folder. Refuses a manifest.json that flawkit cannot vouch for."""
    try:
        return set(Bundle.peek(folder).manifest.files) if (folder / MANIFEST).exists() else set()
    except FlawkitError as error:
        raise FlawkitError(f"{error} It is left as it is: remove it, or choose another folder.") from None


def store_array(folder: Path, name: str, array: np.ndarray) -> str:
    """A large one is kept in half precision."""
    content = io.BytesIO()
    np.save(content, np.ascontiguousarray(array, np.float16 if array.ndim > 1 else np.float32))
    return store(folder, f"{name}.npy", content.getvalue())


def store(folder: Path, name: str, content: bytes) -> str:
    """Write a file under a name that includes its digest, and return that name."""
    stored = f"{Path(name).stem}-{short_digest(content)}{Path(name).suffix}"
    write_atomically(folder / stored, content)
    return stored
