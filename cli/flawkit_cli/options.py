"""Arguments that several commands take."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


class TableOrJson(StrEnum):
    TABLE = "table"
    JSON = "json"


class Rows(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"


Device = Annotated[str | None, Option(metavar="CPU|GPU|NPU", help="Where the network runs: an Intel GPU or NPU too.")]
Data = Annotated[Path, Argument(metavar="DATA", help="A folder, a table or a product file.")]
BundleFolder = Annotated[Path, Argument(metavar="DIR", help="A bundle that `flawkit train` wrote.")]
Good = Annotated[list[str] | None, Option(metavar="NAME", help="Another folder name or label that means a good part.")]
Seed = Annotated[int | None, Option(help="The same seed gives the same result.  [default: 0]")]
Preset = Annotated[
    str | None, Option(metavar="default|paper", help="`paper` follows the publication and needs no download.")
]
MaxDefects = Annotated[int | None, Option(metavar="N", help="Use only N defective images, drawn by seed.")]
Rate = Annotated[str | None, Option(metavar="RATE", help="Share of good parts that may be rejected, as 0.01 or 1%.")]
Ray = Annotated[str | None, Option(metavar="HOST:PORT", help="Spread the jobs over this Ray cluster.")]
