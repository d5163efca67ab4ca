# flawkit bench configs/suites/good-only.yaml --root DATA --out bench/good-only
products:
  bottle: {data: mvtec/bottle, good_only: true}
  screw: {data: mvtec/screw, good_only: true}
  commutator: {data: commutator, good_only: true}
  tile: {data: tile, good_only: true}
methods:
  template: {model: template}
  template-paper: {model: template, preset: paper, args: {steps: 200}, precision: f32}
  # bf16 is OpenVINO's own default where the CPU has it, so this is PatchCore as anomalib deploys it.
  patchcore: {model: "anomalib:patchcore", args: {coreset_sampling_ratio: 0.01}, precision: bf16}
  anomaly-dino: {model: "anomalib:anomaly_dino", precision: bf16}
  padim: {model: "anomalib:padim", precision: bf16}
