"""One method with its arguments, and building it for a data set."""

import inspect
from dataclasses import dataclass, field
from typing import Any

from anomalib.models import AnomalibModule
from anomalib.pre_processing import PreProcessor
from lightning.pytorch import seed_everything
from torchvision.transforms import v2

from flawkit.data.dataset import Dataset
from flawkit.errors import FlawkitError, choices_hint
from flawkit.imaging.framing import Framing
from flawkit.methods.base import Method
from flawkit.methods.registry import AUGMENTERS, load_method, load_plugin
from flawkit.methods.traits import traits_of
from flawkit.product import Product
from flawkit.training.framing import framing_for

TRAINER_LIMITS = ("max_steps", "max_epochs", "max_minutes")
_COMPONENTS = ("pre_processor", "post_processor", "evaluator", "visualizer")
_FROM_DATA = ("preset", "image_size", "types", "shapes", "seed")


@dataclass
class Recipe:
    name: str
    args: dict[str, Any] = field(default_factory=dict)
    preset: str = "default"
    augment: str | None = None
    good_only: bool = False

    @property
    def limits(self) -> dict[str, Any]:
        return {key: value for key, value in self.args.items() if key in TRAINER_LIMITS}

    def build(self, product: Product, data: Dataset) -> tuple[AnomalibModule, Framing]:
        method = load_method(self.name)
        accepted, efforts = _parameters(method), traits_of(method).efforts
        own = [name for name in accepted if name not in _COMPONENTS + _FROM_DATA]
        for key in self.args.keys() - {*own, *TRAINER_LIMITS}:
            raise FlawkitError(f"{self.name} has no argument '{key}'. {choices_hint(key, [*own, *TRAINER_LIMITS])}")
        arguments: dict[str, Any] = {"effort": product.effort} if efforts and product.effort else {}
        arguments |= {key: value for key, value in self.args.items() if key in own}
        arguments |= {name: False for name in _COMPONENTS[1:] if name in accepted}
        seed_everything(product.seed, verbose=False)
        framing = None
        if issubclass(method, Method):
            effort, facts = str(arguments.get("effort", "default")), data.facts
            framing = framing_for(method.traits, product, data, effort, self.preset)
            arguments |= {
                "preset": self.preset,
                "image_size": [framing.height, framing.width],
                "types": list(facts.types) if method.traits.gives_types and not self.good_only else [],
                "shapes": list(facts.shapes) if method.traits.gauges else [],
                "seed": product.seed,
            }
        elif self.preset != "default":
            raise FlawkitError(f"{self.name} has no preset '{self.preset}'.")
        try:
            module = method(**arguments)
        except FlawkitError:
            raise
        except Exception as error:
            raise FlawkitError(f"{self.name} could not be built: {type(error).__name__}: {error}") from error
        if self.augment:
            self._attach_augmenter(module, product, data)
        return module, framing or _take_over_resizing(module, product)

    def _attach_augmenter(self, module: AnomalibModule, product: Product, data: Dataset) -> None:
        if self.augment == "none":
            module.augmenter = None
            return
        augmenter = load_plugin(str(self.augment), AUGMENTERS)
        if not (traits_of(module).uses_defects and data.facts.masks):
            raise FlawkitError(
                "--augment needs defective training images with masks, and a method that learns from them."
            )
        module.augmenter = augmenter(self.preset, product.seed)


def _parameters(method: type) -> list[str]:
    """Constructor arguments, with those that pass through **kwargs to a base class."""
    names = []
    for ancestor in method.__mro__:
        if "__init__" in vars(ancestor):
            parameters = list(inspect.signature(vars(ancestor)["__init__"]).parameters.values())[1:]
            names += [item.name for item in parameters if item.kind in (item.POSITIONAL_OR_KEYWORD, item.KEYWORD_ONLY)]
            if not any(item.kind == item.VAR_KEYWORD for item in parameters):
                break
    return names


def _take_over_resizing(module: AnomalibModule, product: Product) -> Framing:
    """The runtime resizes, for training and inspection alike. A centre crop goes too: it would leave edges unjudged."""
    height, width = product.image_size or module.input_size or (256, 256)
    transform = getattr(module.pre_processor, "transform", None)
    steps = transform.transforms if isinstance(transform, v2.Compose) else [transform] if transform else []
    kept = [step for step in steps if not any(word in type(step).__name__ for word in ("Resize", "Crop", "Pad"))]
    module.pre_processor = PreProcessor(v2.Compose([v2.Resize([height, width], antialias=False), *kept]))
    return Framing(height=height, width=width, mode="stretch")
