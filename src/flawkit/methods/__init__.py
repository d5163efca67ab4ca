"""The plugin contract, the registry, and the blocks that methods share. docs/plugins.md lists the public names."""

from flawkit.data.examples import FIRST_TYPE_VALUE, Example
from flawkit.methods.base import Method, Outputs
from flawkit.methods.traits import Traits

__all__ = ["FIRST_TYPE_VALUE", "Example", "Method", "Outputs", "Traits"]
