"""Products x methods x seeds, trained, evaluated and timed alike."""
