"""Finding out how a data set is kept, and reading it into samples."""

from collections.abc import Sequence
from pathlib import Path

from flawkit.data.layouts.folders import read_folders
from flawkit.data.layouts.table import TABLE_SUFFIXES, read_table
from flawkit.data.layouts.visa import read_visa
from flawkit.data.names import with_good_names
from flawkit.data.samples import Reading
from flawkit.errors import FlawkitError

_TABLE_NAMES = {f"{stem}{suffix}" for stem in ("split", "splits") for suffix in TABLE_SUFFIXES}


def read_data(source: Path, good: Sequence[str] = ()) -> Reading:
    """`source` is a folder or a table. `good` are further names that mean a good part."""
    good_names = with_good_names(good)
    if not source.exists():
        raise FlawkitError(f"{source} does not exist.")
    if source.is_file():
        if source.suffix.lower() not in TABLE_SUFFIXES:
            raise FlawkitError(f"{source} is neither a folder, a table (CSV, XLSX) nor a product file (YAML).")
        return Reading(read_table(source, good_names))
    tables = [path for path in sorted(source.iterdir()) if path.name.lower() in _TABLE_NAMES]
    if len(tables) > 1:
        raise FlawkitError(f"{source} has both {tables[0].name} and {tables[1].name}. Name the one to use as DATA.")
    listed = read_table(tables[0], good_names) if tables else read_visa(source)
    return Reading(listed) if listed else read_folders(source, good_names)
