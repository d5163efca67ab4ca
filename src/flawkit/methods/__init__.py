"""The plugin contract, the registry, and the blocks that methods share. docs/plugins.md lists the public names."""

from typing import TYPE_CHECKING

from flawkit.data.examples import FIRST_TYPE_VALUE, Example
from flawkit.lazy import on_first_use
from flawkit.methods.traits import Traits

if TYPE_CHECKING:
    from flawkit.methods.base import Method, Outputs
else:
    __getattr__ = on_first_use(__name__, {"Method": "base", "Outputs": "base"})

__all__ = ["FIRST_TYPE_VALUE", "Example", "Method", "Outputs", "Traits"]
