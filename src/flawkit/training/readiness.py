"""Whether a product's data can be trained on. `check` and `train` both ask here, so that they agree."""

from flawkit.calibration.levels import LEAST_GOOD_IMAGES
from flawkit.data.dataset import Dataset
from flawkit.data.samples import Problem
from flawkit.errors import FlawkitError
from flawkit.methods.registry import load_method, method_name, plugins, traits_named
from flawkit.product import AUTO, Product


def objection(name: str, product: Product, data: Dataset) -> str | None:
    """Why a method cannot serve, and what to add."""
    try:
        if product.preset != "default" and product.preset not in getattr(load_method(name), "default_steps", ()):
            return f"it has no preset '{product.preset}'"
        return traits_named(name).objection(data.facts, product.size.judged)
    except FlawkitError as error:
        return str(error)


def installed() -> list[str]:
    return [plugin.name for plugin in plugins() if not plugin.clash]


def obstacles(product: Product, data: Dataset) -> list[Problem]:
    messages = [*_no_method(product, data), *_unfit_settings(product, data)]
    return [Problem(message, blocking=True) for message in messages]


def _no_method(product: Product, data: Dataset) -> list[str]:
    if product.model != AUTO:
        traits_named(method_name(product.model))  # a wrong name has a message of its own
    names = [method_name(name) for name in ([product.model] if product.model != AUTO else product.candidates)]
    reasons = {name: objection(name, product, data) for name in names or installed()}
    if not all(reasons.values()):
        return []
    if data.facts.distinct_good < LEAST_GOOD_IMAGES:
        count = data.facts.distinct_good
        return [f"{product.data} has {count} good images to learn from, of {LEAST_GOOD_IMAGES} needed; add good images"]
    if len(reasons) == 1:
        return [f"{name} cannot be used: {str(why).rstrip('.')}" for name, why in reasons.items()]
    return ["No method can be used:" + "".join(f"\n  {name}: {why}" for name, why in reasons.items())]


def _unfit_settings(product: Product, data: Dataset) -> list[str]:
    shapes = {record.shape for record in data.split("train", "val")}
    if len(shapes) > 1 and product.size.judged:
        return [f"Sizes can be gauged at one resolution only, and the images have {len(shapes)}. Keep to one"]
    if len(shapes) != 1:
        return []
    ((height, width),) = shapes
    return [
        f"The area {list(area)} lies outside the {width}x{height} images"
        for area in product.areas.outside(height, width)
    ]
