# flawkit bench configs/suites/few-defects.yaml --root DATA --out bench/few-defects
products:
  commutator: {data: commutator, max_defects: 5}
  tile: {data: tile, max_defects: 15}
methods:
  real: &real {model: bgan, augment: none, precision: bf16}
  copy-paste: {<<: *real, augment: copy-paste}
  gan: {<<: *real, augment: gan}
  bayesian-gan: {<<: *real, augment: bgan-only}
  default: {model: bgan}
seeds: [0, 1, 2]
