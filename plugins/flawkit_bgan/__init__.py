"""Bayesian GAN augmentation, after Deng. The GAN is that of Saatchi and Wilson (2017)."""

from flawkit_bgan.augmenters import BayesianGan, BayesianGanMix, PlainGan
from flawkit_bgan.method import Bgan
from flawkit_bgan.sghmc import SGHMC

__all__ = ["SGHMC", "BayesianGan", "BayesianGanMix", "Bgan", "PlainGan"]
