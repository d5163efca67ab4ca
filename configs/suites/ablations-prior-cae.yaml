# flawkit bench configs/suites/ablations-prior-cae.yaml --root DATA --out bench/ablations-prior-cae
# The whole method is in papers.yaml.
products:
  pins: {data: pins, model: prior-cae, preset: paper, size: {mm_per_pixel: 0.04, length: [10, 12]}, precision: f32}
methods:
  no-overlap: {args: {overlap: false}}
  no-skips: {args: {skips: false}}
  no-pyramid: {args: {pyramid: false}}
  no-ellipses: {args: {ellipses: false}}
  no-prior: {args: {prior: false}}
