"""Shape, size and surface with a dynamic prior, after Guo, Chen, Dai, Wu, Liu and Zhang."""

from flawkit_prior_cae.method import PriorCae

__all__ = ["PriorCae"]
