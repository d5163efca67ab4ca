# flawkit bench configs/suites/supervised.yaml --root DATA --out bench/supervised
products:
  commutator: {data: commutator}
  tile: {data: tile}
methods:
  segdec: {model: segdec}
  template: {model: template, args: {steps: 300}}
