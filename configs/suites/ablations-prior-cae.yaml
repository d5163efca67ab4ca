# flawkit bench configs/suites/ablations-prior-cae.yaml --root DATA --out bench/ablations-prior-cae
products:
  screw: {data: mvtec/screw, good_only: true, precision: f32}
methods:
  whole: {model: prior-cae, args: {steps: 300}}
  no-overlap: {model: prior-cae, args: {steps: 300, overlap: false}}
  no-skips: {model: prior-cae, args: {steps: 300, skips: false}}
  no-pyramid: {model: prior-cae, args: {steps: 300, pyramid: false}}
  no-ellipses: {model: prior-cae, args: {steps: 300, ellipses: false}}
  no-prior: {model: prior-cae, args: {steps: 300, prior: false}}
