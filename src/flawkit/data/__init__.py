"""From the layouts that users keep to one table of samples, and from that to an anomalib datamodule."""
