"""An atlas of what good parts look like, in the features of frozen encoders."""

from typing import TYPE_CHECKING

from flawkit.lazy import on_first_use

if TYPE_CHECKING:
    from flawkit_atlas.method import Atlas
else:
    __getattr__ = on_first_use(__name__, {"Atlas": "method"})

__all__ = ["Atlas"]
