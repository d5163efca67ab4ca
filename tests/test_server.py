"""The server, as a real process on loopback."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import httpx
import pytest

import flawkit
from helpers import cli, serving, wait_for

INSPECT = "/products/washer/inspect"


@pytest.fixture
def client(own_bundle, tmp_path):
    with serving(own_bundle, "--feedback", tmp_path / "feedback", "--max-megabytes", 1, "--queue", 3) as server:
        yield httpx.Client(base_url=server.url, timeout=30, trust_env=False)


def test_the_answer_is_that_of_inspect_and_is_counted(client, inspector, pit_image):
    expected = inspector.inspect(pit_image).to_dict()
    for answer in (
        client.post(INSPECT, content=pit_image.read_bytes()),
        client.post(INSPECT, files={"f": pit_image.read_bytes()}),
    ):
        varying = dict.fromkeys(("image", "ms", "time"))
        assert answer.json() | varying == expected | varying
    assert client.post(INSPECT, content=b"junk").json()["verdict"] == "error"
    assert client.get("/products").json()[0]["counts"] == {"pass": 0, "fail": 2, "error": 1}
    assert 'flawkit_inspections_total{product="washer",verdict="fail"} 2.0' in client.get("/metrics").text
    assert "/products/{name}/inspect" in client.get("/openapi.json").json()["paths"]
    assert client.get("/health").json() == {"status": "ok"}
    assert client.post("/products/other/inspect").status_code == 404


def test_large_bodies_and_a_full_queue_are_turned_away(client, good_image):
    def announce(size):
        connection = HTTPConnection(client.base_url.host, client.base_url.port, timeout=10)
        connection.request("POST", INSPECT, headers={"Content-Length": str(size)})
        return connection

    assert announce(10**9).getresponse().status == 413
    assert client.post(INSPECT, content=iter([bytes(600_000)] * 2)).status_code == 413
    stalled = []
    while client.post(INSPECT, content=b"x").status_code != 503:
        assert len(stalled) < 20
        stalled.append(announce(100))
    assert len(stalled) >= 3
    for connection in stalled:
        connection.close()
    wait_for(lambda: client.post(INSPECT, content=good_image.read_bytes()).status_code == 200)


def test_a_new_bundle_is_picked_up_under_load_and_a_broken_one_is_not(client, own_bundle, good_image):
    done, answers = threading.Event(), []

    def send():
        while not done.is_set() and len(answers) < 5000:
            answers.append(client.post(INSPECT, content=good_image.read_bytes()))

    with ThreadPoolExecutor(1) as pool:
        sender = pool.submit(send)
        try:
            wait_for(lambda: answers)
            flawkit.calibrate(own_bundle, threshold=77)
            wait_for(lambda: answers[-1].json()["threshold"] == 77)
            (own_bundle / "manifest.json").write_text("{")
            assert "damaged" in wait_for(lambda: client.get("/products").json()[0]["problem"])
        finally:
            done.set()
        sender.result()
    assert {answer.json()["verdict"] for answer in answers} == {"pass"}
    assert client.post(INSPECT, content=good_image.read_bytes()).json()["threshold"] == 77


def test_corrections_land_where_train_reads_them(client, washers, pit_image, tmp_path):
    for label in ("good", "defect"):
        client.post(f"/products/washer/feedback?label={label}", content=pit_image.read_bytes()).raise_for_status()
    assert client.post("/products/washer/feedback?label=good", content=b"junk").status_code == 422
    added = flawkit.Product.load(washers, also=[tmp_path / "feedback/washer"]).samples()[180:]
    assert [(sample.label, sample.image.read_bytes()) for sample in added] == [("defect", pit_image.read_bytes())]


def test_drift_is_noticed_only_when_passing_scores_move(client, own_bundle, washers, pit_image):
    flawkit.calibrate(own_bundle, threshold=77)
    wait_for(lambda: client.get("/products").json()[0]["threshold"] == 77)
    for path in [*washers.glob("test/*good.png")] * 2:
        client.post(INSPECT, content=path.read_bytes())
    assert client.get("/products").json()[0]["drift"] is None
    for _ in range(40):
        client.post(INSPECT, content=pit_image.read_bytes())
    assert "at calibration" in client.get("/products").json()[0]["drift"]


def test_other_sites_pages_are_refused_without_a_token(client):
    assert client.post(INSPECT, headers={"Origin": "http://elsewhere.example"}).status_code == 403
    assert client.get("/products", headers={"Host": "elsewhere.example"}).status_code == 403


def test_beyond_loopback_a_token_is_needed(bundle, monkeypatch):
    assert "FLAWKIT_TOKEN" in cli("serve", bundle, "--host", "0.0.0.0").err
    monkeypatch.setitem(os.environ, "FLAWKIT_TOKEN", "sesame")
    with serving(bundle) as server:
        answers = [
            httpx.get(f"{server.url}/products", headers={"Authorization": f"Bearer {t}"}, trust_env=False)
            for t in ("x", "sesame")
        ]
    assert [answer.status_code for answer in answers] == [401, 200]
