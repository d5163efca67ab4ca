"""Imports run one way, as docs/architecture.md says."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parent.parent
LAYERS = ["imaging", "bundle", "runtime", "data", "product", "evaluation", "calibration", "line"]
LAYERS += ["methods", "training", "demo", "benchmark", "testing"]


def imports(path):
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    plain = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    return plain | {node.module for node in nodes if isinstance(node, ast.ImportFrom)}


def layer(module):
    name = [*module.split("."), ""][1]
    return LAYERS.index(name) if name in LAYERS else -1


def test_the_core_imports_only_downwards_and_no_plugin():
    for path in (ROOT / "src").rglob("*.py"):
        if path == ROOT / "src/flawkit/__init__.py":
            continue  # it names the public API for editors
        own = layer(".".join(path.relative_to(ROOT / "src").with_suffix("").parts))
        for module in imports(path):
            assert not module.startswith("flawkit_"), path
            assert not module.startswith("flawkit.") or layer(module) <= own, (path, module)


def test_plugins_use_public_modules_and_never_each_other():
    public = ("flawkit.methods", "flawkit.errors", "flawkit.lazy", "flawkit.progress", "flawkit.runtime.regions")
    public += ("flawkit.imaging.framing",)
    for path in (ROOT / "plugins").rglob("*.py"):
        for module in imports(path):
            assert not module.startswith("flawkit") or module.startswith((*public, path.parent.name)), (path, module)


def test_all_that_is_imported_is_declared():
    def names(requirements):
        return {re.split(r"[\[>=<~]", line)[0].lower() for line in requirements if not line.startswith("#")}

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = names(
        project["dependencies"]
        + [name for extra in ("ray", "modbus", "opcua", "pylon") for name in project["optional-dependencies"][extra]]
    ) | {"flawkit"}
    assert set((ROOT / "requirements-line.txt").read_text().splitlines()[1:]) <= set(project["dependencies"])
    owners = packages_distributions()
    for path in (path for folder in ("src", "cli", "plugins") for path in (ROOT / folder).rglob("*.py")):
        for top in {module.partition(".")[0] for module in imports(path)} - sys.stdlib_module_names:
            assert top.startswith("flawkit") or {name.lower().replace("_", "-") for name in owners[top]} & declared, (
                path,
                top,
            )
