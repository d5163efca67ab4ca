"""Shape, size and surface with a dynamic prior, after Guo, Chen, Dai, Wu, Liu and Zhang."""

from typing import TYPE_CHECKING

from flawkit.lazy import on_first_use

if TYPE_CHECKING:
    from flawkit_prior_cae.method import PriorCae
else:
    __getattr__ = on_first_use(__name__, {"PriorCae": "method"})

__all__ = ["PriorCae"]
