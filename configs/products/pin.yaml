# The parts that `flawkit demo --product pins --out flawkit-demo/pins` draws. Size limits call for a method that gauges.
data: ../../flawkit-demo/pins/parts
size:
  mm_per_pixel: 0.04
  length: [10, 12]
  width: [2.7, 2.9]
