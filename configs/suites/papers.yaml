# flawkit bench configs/suites/papers.yaml --root DATA --out bench/papers
# Draw the pins first: python benchmarks/draw_pins.py DATA/pins
products:
  template-bottle: {model: template, data: mvtec/bottle, precision: f32}
  template-pins: {model: template, data: pins/surface.csv, precision: f32}
  segdec-commutator: {model: segdec, data: commutator, precision: bf16}
  segdec-pins: {model: segdec, data: pins/surface.csv, max_defects: 30, precision: bf16}
  bgan-commutator: {model: bgan, data: commutator, max_defects: 5}
  bgan-commutator-no-gan: {model: bgan, data: commutator, max_defects: 5, augment: none, precision: bf16}
  prior-cae-pins: {model: prior-cae, data: pins, size: {mm_per_pixel: 0.04, length: [10, 12]}, precision: f32}
methods:
  paper: {preset: paper}
