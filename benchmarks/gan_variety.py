"""How varied generated defects are: python benchmarks/gan_variety.py DATA DEFECTS"""

import sys
import time

import torch

from flawkit import Product
from flawkit.data.dataset import Dataset
from flawkit.data.examples import ExampleStore
from flawkit.data.sizing import choose_framing
from flawkit_bgan import BayesianGan, PlainGan

data = Dataset.prepare(Product.load(sys.argv[1]).samples(), max_defects=int(sys.argv[2]))
defective = [record.sample for record in data.split("train") if record.sample.defective]
examples = ExampleStore(defective, choose_framing(data.split("train")), types=data.facts.types).some(100)
for gan in (PlainGan(), BayesianGan()):
    started = time.monotonic()
    gan.fit(examples)
    seconds, apart, nearest = time.monotonic() - started, [], []
    for kind in gan.kinds.unique():
        with torch.no_grad():
            made = torch.cat([generator(kind.repeat(120 // len(gan.generators))) for generator in gan.generators])
        real = gan.tensors[gan.kinds == kind]
        real = torch.cat([real, real.flip(2), real.flip(3), real.flip(2, 3)]).flatten(1)
        root = real.shape[1] ** 0.5  # distances are root mean squares, in standard deviations of the real shades
        apart.append(torch.pdist(made.flatten(1)).mean() / root)
        nearest.append(torch.cdist(made.flatten(1), real).amin(1).mean() / root)
    print(
        f"{type(gan).__name__}: {len(gan.generators)} generators in {seconds:.0f} s, "
        f"{sum(apart) / len(apart):.2f} from each other, {sum(nearest) / len(nearest):.2f} from the nearest real defect"
    )
