# The parts that `flawkit demo` draws. The method is left to the pick.
data: ../../flawkit-demo/parts
false_reject_rate: 0.5%
ignore:
  - [0, 0, 16, 16] # x0, y0, x1, y1
