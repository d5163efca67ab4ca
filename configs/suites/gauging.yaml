# flawkit bench configs/suites/gauging.yaml --root DATA --out bench/gauging
# Draw the pins first: python benchmarks/draw_pins.py DATA/pins
products:
  pins: {data: pins, size: {mm_per_pixel: 0.04, length: [10, 12]}}
  screw: {data: mvtec/screw, good_only: true}
  bottle: {data: mvtec/bottle, good_only: true}
methods:
  prior-cae: {model: prior-cae}
