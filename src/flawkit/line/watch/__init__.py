"""The hot folder: each image that a camera drops is judged once, when it is complete."""
