"""The size at which a method sees a product's images."""

from flawkit.data.dataset import Dataset
from flawkit.data.sizing import SMALL_PART, choose_framing, thin_defect_width
from flawkit.imaging.framing import Framing
from flawkit.methods.traits import Traits
from flawkit.product import Product

CROPPING_PIXELS = 210_000  # a method that crops to a small part can afford so many


def framing_for(traits: Traits, product: Product, data: Dataset, effort: str, preset: str) -> Framing:
    learning = data.split("train", "val")
    crop = None if traits.gauges else product.areas.bounds()  # the gauge measures in the whole frame
    has_small_part = traits.crops_to_part and not crop and (data.facts.part_share or 1) < SMALL_PART
    pixels = traits.efforts.get(effort, traits.preset_pixels.get(preset, traits.working_pixels))
    framing = choose_framing(
        learning,
        max(pixels, CROPPING_PIXELS) if has_small_part else pixels,
        product.min_defect_px or (None if traits.stretches else thin_defect_width(learning)),
        product.image_size,
        may_tile=not (traits.gauges or traits.stretches),
        crop=crop,
    )
    return framing.model_copy(update={"mode": "stretch", "spots": True}) if traits.stretches else framing
