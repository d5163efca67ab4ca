# Reads the parts that `flawkit demo` draws. For your own: --data.root FOLDER
model:
  class_path: flawkit_atlas.Atlas
  init_args:
    effort: default
    image_size: [256, 256]
data:
  class_path: flawkit.data.datamodule.PartData
  init_args:
    root: flawkit-demo/parts
trainer:
  max_epochs: 1 # it is fitted in a single step
