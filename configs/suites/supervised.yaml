# flawkit bench configs/suites/supervised.yaml --root DATA --out bench/supervised
products:
  commutator: {data: commutator}
  tile: {data: tile}
methods:
  pick: {}
  segdec: {model: segdec}
  bgan: {model: bgan}
  template: {model: template}
  supersimplenet: {model: "anomalib:supersimplenet", args: {supervised: true, max_minutes: 3}, precision: bf16}
  atlas: {model: atlas}
  patchcore: {model: "anomalib:patchcore", args: {coreset_sampling_ratio: 0.01}, precision: bf16, good_only: true}
