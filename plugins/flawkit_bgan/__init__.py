"""Bayesian GAN augmentation, after Deng. The GAN is that of Saatchi and Wilson (2017)."""

from typing import TYPE_CHECKING

from flawkit.lazy import on_first_use

if TYPE_CHECKING:
    from flawkit_bgan.augmenters import BayesianGan, BayesianGanMix, PlainGan
    from flawkit_bgan.method import Bgan
    from flawkit_bgan.sghmc import SGHMC
else:
    __getattr__ = on_first_use(
        __name__,
        {
            "Bgan": "method",
            "BayesianGan": "augmenters",
            "BayesianGanMix": "augmenters",
            "PlainGan": "augmenters",
            "SGHMC": "sghmc",
        },
    )

__all__ = ["SGHMC", "BayesianGan", "BayesianGanMix", "Bgan", "PlainGan"]
