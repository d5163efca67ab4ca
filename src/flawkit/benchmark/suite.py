"""A benchmark suite: products, methods and seeds."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field

from flawkit.data.layouts.visa import visa_categories
from flawkit.errors import FlawkitError
from flawkit.product import YAML_SUFFIXES, Product
from flawkit.settings import Settings, read_yaml, validated


class Suite(Settings):
    """Each product and each method is a name with keys of the product file."""

    products: dict[str, dict[str, Any]]
    methods: dict[str, dict[str, Any]]
    seeds: list[int] = Field(default_factory=lambda: [0])


@dataclass(frozen=True)
class Cell:
    product_name: str
    method_name: str
    seed: int
    product: Product


def read_suite(source: Path, root: Path | None, methods: Sequence[str], seeds: Sequence[int]) -> list[Cell]:
    """`source` is a suite file, whose data paths start at `root`, or the root of MVTec AD or VisA."""
    if source.suffix.lower() in YAML_SUFFIXES:
        suite, root = validated(Suite, read_yaml(source), source), root or source.parent
    else:
        suite, root = Suite(products=_categories(source), methods={"auto": {}}), source
    chosen = {name: suite.methods.get(name, {"model": name}) for name in methods} or suite.methods
    cells = []
    for name, keys in suite.products.items():
        data = keys.get("data", name)
        keys = keys | {"data": (root / data).resolve() if isinstance(data, str) else data}
        for method, settings in chosen.items():
            cells += [
                Cell(name, method, seed, validated(Product, keys | settings | {"seed": seed}, source))
                for seed in seeds or suite.seeds
            ]
    return cells


def _categories(root: Path) -> dict[str, dict[str, Any]]:
    if not root.is_dir():
        raise FlawkitError(f"{root} is neither a suite file nor a folder.")
    found = visa_categories(root) or [
        f.name for f in sorted(root.iterdir()) if (f / "train").is_dir() and (f / "test").is_dir()
    ]
    if not found:
        raise FlawkitError(f"{root} has no categories: no folder in it holds both train/ and test/.")
    return {name: {"data": name} for name in found}
