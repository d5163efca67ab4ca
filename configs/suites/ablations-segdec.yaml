# flawkit bench configs/suites/ablations-segdec.yaml --root DATA --out bench/ablations-segdec
# The whole method is in papers.yaml.
products:
  pins: {data: pins/surface.csv, model: segdec, preset: paper, max_defects: 30, precision: bf16}
methods:
  neither: {args: {part_branch: false, squeeze_excitation: false}}
  part-branch: {args: {squeeze_excitation: false}}
  squeeze-excitation: {args: {part_branch: false}}
