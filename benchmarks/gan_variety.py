"""How varied generated defects are: python benchmarks/gan_variety.py DATA DEFECTS

Distances are root mean squares over the critic's patch, in standard deviations of the real shades.
"""

import sys
import time

import torch

from flawkit import Product
from flawkit.data.examples import ExampleStore
from flawkit.data.sizing import choose_framing
from flawkit_bgan import BayesianGan, PlainGan

DRAWS = 120  # from each real defect

data = Product.load(sys.argv[1], max_defects=int(sys.argv[2])).dataset()
defective = [record.sample for record in data.split("train") if record.sample.defective]
examples = ExampleStore(defective, choose_framing(data.split("train")), types=data.facts.types).some(100)
for gan in (PlainGan(), BayesianGan()):
    started = time.monotonic()
    gan.fit(examples)
    seconds, distances, count = time.monotonic() - started, [], DRAWS // len(gan.generators)
    real = gan.tensors.flatten(1)
    for index, (kind, patch) in enumerate(zip(gan.kinds, gan.tensors)):
        with torch.no_grad():
            made = torch.cat([g(kind.repeat(count), patch.repeat(count, 1, 1, 1)) for g in gan.generators]).flatten(1)
        to_others = (real - real[index]).norm(dim=1).sort().values[1]
        distances.append([torch.pdist(made).mean(), torch.cdist(made, real).amin(1).mean(), to_others])
    apart, nearest, between = torch.tensor(distances).mean(0) / real.shape[1] ** 0.5
    print(
        f"{type(gan).__name__}: {len(gan.generators)} generators in {seconds:.0f} s, {apart:.2f} from each other, "
        f"{nearest:.2f} from the nearest real defect; a real one lies {between:.2f} from the next"
    )
