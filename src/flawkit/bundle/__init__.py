"""What training leaves for the line: the manifest, its files and their graphs."""
