"""The station's figures for Prometheus."""

from collections.abc import Iterable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from flawkit.runtime.result import EXIT_STATUS

BUCKETS = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1, 5)
REFUSALS = (400, 401, 403, 404, 408, 413, 422, 503)


class Metrics:
    """Every series exists from the start, so that a rate can be taken from its first event."""

    def __init__(self, products: Iterable[str]) -> None:
        self.registry = registry = CollectorRegistry()

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"flawkit_{name}", meaning, labels, registry=registry)

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"flawkit_{name}", meaning, ["product"], registry=registry)

        self.verdicts = counter("inspections", "Parts judged.", "product", "verdict")
        self.missed = counter("missed_triggers", "Triggers that came while the station was not ready.", "product")
        self.refused = counter("refused_requests", "Images that were sent and not taken in.", "status")
        self.unstored = counter("unstored", "What the history could not store.", "kind")
        self.drift = gauge("drift", "1 if passing scores have drifted.")
        self.stale = gauge("reload_failed", "1 if a newer bundle failed to load.")
        self.source_lost = gauge("source_lost", "1 if a camera or the hot folder is lost.")
        self.seconds = Histogram(
            "flawkit_inspection_seconds", "Time to judge an image.", ["product"], buckets=BUCKETS, registry=registry
        )
        for product in products:
            self.missed.labels(product)
            self.seconds.labels(product)
            for verdict in EXIT_STATUS:
                self.verdicts.labels(product, verdict)
        for status in REFUSALS:
            self.refused.labels(status)
        for kind in ("results", "frames"):
            self.unstored.labels(kind)
