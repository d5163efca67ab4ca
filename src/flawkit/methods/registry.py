"""Finding methods and augmenters through entry points. Nothing is imported until it is asked for."""

from dataclasses import dataclass
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from anomalib.models import AnomalibModule

from flawkit.errors import FlawkitError, choices_hint

METHODS = "flawkit.methods"
AUGMENTERS = "flawkit.augmenters"
ANOMALIB = "anomalib:"
RESERVED = ("auto", "none")


@dataclass(frozen=True)
class Plugin:
    name: str
    package: str
    entry: EntryPoint
    clash: str | None = None

    def load(self) -> Any:
        if self.clash:
            raise FlawkitError(f"The plugin '{self.name}' of {self.package} is not used: {self.clash}.")
        try:
            loaded = self.entry.load()
        except (Exception, SystemExit) as error:
            raise FlawkitError(f"The plugin '{self.name}' of {self.package} fails to import: {error!r}") from error
        if self.entry.group == METHODS and not (isinstance(loaded, type) and issubclass(loaded, AnomalibModule)):
            raise FlawkitError(f"The plugin '{self.name}' of {self.package} is not an AnomalibModule subclass.")
        return loaded

    def describe(self) -> str:
        """The first line of its docstring, or what is wrong with it."""
        try:
            return (self.load().__doc__ or "").strip().partition("\n")[0]
        except FlawkitError as error:
            return str(error)


def plugins(group: str = METHODS) -> list[Plugin]:
    """Of two with one name, flawkit's own wins, and otherwise the first package in the alphabet."""
    found = [(entry.dist.name if entry.dist else "?", entry) for entry in entry_points(group=group)]
    owners: dict[str, str] = {}
    listed = []
    for package, entry in sorted(found, key=lambda item: (item[0] != "flawkit", item[0], item[1].name)):
        clash = f"{owners[entry.name]} has taken that name" if entry.name in owners else None
        if entry.name in RESERVED or entry.name.startswith(ANOMALIB):
            clash = "that name is reserved"
        owners.setdefault(entry.name, package)
        listed.append(Plugin(entry.name, package, entry, clash))
    return listed


def load_plugin(name: str, group: str) -> Any:
    known = plugins(group)
    for plugin in known:
        if plugin.name == name:
            return plugin.load()
    raise FlawkitError(f"There is no {group[8:-1]} '{name}'. {choices_hint(name, (plugin.name for plugin in known))}")


def _plain(name: str) -> str:
    return name.lower().replace("_", "").replace("-", "")


def load_method(name: str) -> type[AnomalibModule]:
    if not name.startswith(ANOMALIB):
        return load_plugin(name, METHODS)
    import anomalib.models

    models = {
        _plain(key): value
        for key, value in vars(anomalib.models).items()
        if isinstance(value, type) and issubclass(value, AnomalibModule) and value is not AnomalibModule
    }
    wanted = _plain(name.removeprefix(ANOMALIB))
    if wanted not in models:
        raise FlawkitError(f"anomalib has no model '{wanted}'. {choices_hint(wanted, models)}")
    return models[wanted]


def method_name(name_or_class_path: str) -> str:
    """The registered name, also for a class path as anomalib's configs give it."""
    package, dot, class_name = name_or_class_path.rpartition(".")
    if dot and package.partition(".")[0] == "anomalib":
        return ANOMALIB + _plain(class_name)
    for plugin in plugins() if dot else ():
        if (plugin.entry.module.partition(".")[0], plugin.entry.attr) == (package.partition(".")[0], class_name):
            return plugin.name
    return name_or_class_path
