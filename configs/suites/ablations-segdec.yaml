# flawkit bench configs/suites/ablations-segdec.yaml --root DATA --out bench/ablations-segdec
products:
  pins: {data: pins, precision: bf16}
methods:
  neither: {model: segdec, args: {steps: 150, part_branch: false, squeeze_excitation: false}}
  part-branch: {model: segdec, args: {steps: 150, squeeze_excitation: false}}
  squeeze-excitation: {model: segdec, args: {steps: 150, part_branch: false}}
  both: {model: segdec, args: {steps: 150}}
