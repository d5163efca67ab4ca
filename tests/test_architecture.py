"""Imports run one way, as docs/architecture.md says."""

import ast
from pathlib import Path

ROOT = Path(__file__).parent.parent
LAYERS = ["imaging", "bundle", "runtime", "data", "product", "evaluation", "calibration", "line"]
LAYERS += ["methods", "training", "demo", "benchmark", "testing"]


def imports(path):
    return {node.module for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.ImportFrom)}


def layer(module):
    name = [*module.split("."), ""][1]
    return LAYERS.index(name) if name in LAYERS else -1


def test_the_core_imports_only_downwards_and_no_plugin():
    for path in (ROOT / "src").rglob("*.py"):
        own = layer(".".join(path.relative_to(ROOT / "src").with_suffix("").parts))
        for module in imports(path):
            assert not module.startswith("flawkit_"), path
            assert not module.startswith("flawkit.") or layer(module) <= own, (path, module)


def test_plugins_use_public_modules_and_never_each_other():
    public = ("flawkit.methods", "flawkit.errors", "flawkit.progress", "flawkit.runtime.regions")
    for path in (ROOT / "plugins").rglob("*.py"):
        for module in imports(path):
            assert not module.startswith("flawkit") or module.startswith((*public, path.parent.name)), (path, module)
