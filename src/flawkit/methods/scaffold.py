"""`plugins new`: the files of a small working plugin."""

import re
from pathlib import Path
from string import Template

from flawkit.errors import FlawkitError
from flawkit.files import require_empty_folder
from flawkit.methods.registry import RESERVED, plugins


def write_plugin(name: str, folder: Path) -> Path:
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", name):
        raise FlawkitError(f"A method's name is lower-case words joined by hyphens, such as my-method, not '{name}'.")
    if name in (*RESERVED, *(plugin.name for plugin in plugins())):
        raise FlawkitError(f"The name '{name}' is taken.")
    require_empty_folder(folder)
    module = f"flawkit_{name.replace('-', '_')}"
    words = {"name": name, "module": module, "class_name": name.title().replace("-", "") + "Detector"}
    targets = {
        "pyproject.toml": "pyproject.toml",
        "method.py": f"{module}/__init__.py",
        "test_contract.py": "tests/test_contract.py",
    }
    for source, target in targets.items():
        text = Path(__file__).with_name("starter").joinpath(f"{source}.txt").read_text()
        (folder / target).parent.mkdir(parents=True, exist_ok=True)
        (folder / target).write_text(Template(text).substitute(words))
    return folder
