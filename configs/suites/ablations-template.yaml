# flawkit bench configs/suites/ablations-template.yaml --root DATA --out bench/ablations-template
# The whole method is in papers.yaml.
products:
  bottle: {data: mvtec/bottle, model: template, preset: paper, precision: f32}
methods:
  no-attention: {args: {attention: false}}
  no-adversary: {args: {adversarial: false}}
