"""From a product to a bundle: select, fit, export, calibrate."""
