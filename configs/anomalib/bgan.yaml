# Reads the parts that `flawkit demo` draws. For your own: --data.root FOLDER
model:
  class_path: flawkit_bgan.Bgan
  init_args:
    preset: default
    image_size: [256, 256]
data:
  class_path: flawkit.data.datamodule.PartData
  init_args:
    root: flawkit-demo/parts
trainer:
  max_epochs: 20 # of 200 steps; a method stops sooner, at its own `steps`
