"""What the service counts, for Prometheus. No label holds anything that a client wrote."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._requests = Counter(
            "entails_requests", "Requests answered.", ["route", "status"], registry=registry
        )
        self._seconds = Histogram(
            "entails_request_seconds",
            "Time from a request to its answer.",
            ["route"],
            buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60),
            registry=registry,
        )
        self.in_hand = Gauge("entails_requests_in_hand", "Waiting or at work.", registry=registry)
        self.batch_size = Histogram(
            "entails_batch_pairs",
            "Pairs judged together.",
            buckets=(1, 2, 4, 8, 16, 32),
            registry=registry,
        )
        self.judgements = Counter(
            "entails_judgements", "Pairs judged.", ["label", "basis"], registry=registry
        )
        self.checks = Counter("entails_checks", "Answers checked.", ["label"], registry=registry)

    def count_request(self, route: str, status: int, seconds: float) -> None:
        self._requests.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)
