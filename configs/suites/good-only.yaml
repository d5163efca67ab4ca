# flawkit bench configs/suites/good-only.yaml --root DATA --out bench/good-only
products:
  bottle: {data: mvtec/bottle, good_only: true}
  screw: {data: mvtec/screw, good_only: true}
  commutator: {data: commutator, good_only: true}
  tile: {data: tile, good_only: true}
  juice: {data: juice, good_only: true}
  lens: {data: lens, good_only: true}
  solar: {data: solar, good_only: true}
  plate: {data: plate, good_only: true}
  tyre: {data: tyre, good_only: true}
  wood: {data: wood, good_only: true}
methods:
  atlas: {model: atlas}
  atlas-fast: {model: atlas, effort: fast}
  atlas-thorough: {model: atlas, effort: thorough}
  # bf16 is OpenVINO's own default where the CPU has it, so these run as anomalib deploys them.
  patchcore: {model: "anomalib:patchcore", args: {coreset_sampling_ratio: 0.01}, precision: bf16}
  anomaly-dino: {model: "anomalib:anomaly_dino", precision: bf16}
  # MH-PatchCore, and AnomalyDINO at 448 pixels, have scripts of their own in benchmarks/.
