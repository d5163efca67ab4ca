# flawkit bench configs/suites/ablations-template.yaml --root DATA --out bench/ablations-template
products:
  commutator: {data: commutator, preset: paper, precision: f32}
methods:
  whole: {model: template, args: {steps: 200}}
  no-attention: {model: template, args: {steps: 200, attention: false}}
  no-adversary: {model: template, args: {steps: 200, adversarial: false}}
