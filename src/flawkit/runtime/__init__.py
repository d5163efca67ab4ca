"""Everything that runs on the line. Nothing here may import torch."""
