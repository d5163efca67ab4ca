"""The server, as a real process on loopback."""

import os
import threading
import time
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
        yield server.client


def test_the_answer_is_that_of_inspect_and_is_counted(client, inspector, pit_image):
    expected = inspector.inspect(pit_image).to_dict()
    for answer in (
        client.post(INSPECT, content=pit_image.read_bytes()),
        client.post(INSPECT, files={"f": pit_image.read_bytes()}),
    ):
        varying = dict.fromkeys(("image", "ms", "time", "id"))
        assert answer.json() | varying == expected | varying
    assert client.post(INSPECT, content=b"junk").json()["verdict"] == "error"
    assert client.get("/products").json()[0]["counts"] == {"pass": 0, "fail": 2, "error": 1}
    for series in ('verdict="fail"} 2.0', 'verdict="pass"} 0.0'):
        assert f'flawkit_inspections_total{{product="washer",{series}' in client.get("/metrics").text
    assert "/products/{name}/inspect" in client.get("/openapi.json").json()["paths"]
    assert client.get("/health").json() == {"status": "ok"}
    assert client.post("/products/other/inspect").status_code == 404


def test_a_form_needs_no_file_name_and_takes_one_from_the_address(client, inspector, pit_image):
    content = pit_image.read_bytes()
    forms = [({"f": (None, content)}, {}), ({"f": ("ö.png", content)}, {}), ({"f": ("a.png", content)}, {"image": "b"})]
    answers = [client.post(INSPECT, files=files, params=query, data={"note": "x"}).json() for files, query in forms]
    assert [(item["image"], item["verdict"]) for item in answers] == [(None, "fail"), ("ö.png", "fail"), ("b", "fail")]
    assert client.post(INSPECT, files={"f": content, "g": content}).status_code == 400
    assert inspector.inspect(bytearray(content)).verdict == "fail"


def test_a_new_threshold_holds_for_the_very_next_part(client, own_bundle, good_image):
    for threshold, verdict in ((-99, "fail"), (99, "pass")) * 2:
        flawkit.calibrate(own_bundle, threshold=threshold)
        assert client.post(INSPECT, content=good_image.read_bytes()).json()["verdict"] == verdict


def test_an_idle_connection_stays_open(client):
    connection = HTTPConnection(client.base_url.host, client.base_url.port, timeout=10)
    for pause in (5.5, 0):
        connection.request("GET", "/health")
        assert connection.getresponse().read() == b'{"status": "ok"}'
        time.sleep(pause)


def test_large_bodies_and_a_full_queue_are_turned_away_and_stalled_uploads_take_no_place(client, good_image):
    def announce(size):
        connection = HTTPConnection(client.base_url.host, client.base_url.port, timeout=10)
        connection.request("POST", INSPECT, headers={"Content-Length": str(size)})
        return connection

    assert announce(10**9).getresponse().status == 413
    assert client.post(INSPECT, content=iter([bytes(600_000)] * 2)).status_code == 413
    stalled = [announce(100) for _ in range(40)]
    assert client.post(INSPECT, content=good_image.read_bytes()).json()["verdict"] == "pass"
    crowd = [HTTPConnection(client.base_url.host, client.base_url.port, timeout=30) for _ in range(40)]
    for connection in crowd:
        connection.request("POST", INSPECT, good_image.read_bytes())
    statuses = [connection.getresponse().status for connection in crowd]
    assert set(statuses) == {200, 503}
    assert f'flawkit_refused_requests_total{{status="503"}} {statuses.count(503)}.0' in client.get("/metrics").text
    for connection in stalled + crowd:
        connection.close()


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


@pytest.mark.parametrize(("second", "statuses"), [([], [403, 401]), (["--engineer-token", "größer"], [403, 200])])
def test_a_cameras_token_cannot_change_the_inspector(own_bundle, second, statuses):
    with serving(own_bundle, "--token", "sesame", *second) as server:
        headers = [{"Authorization": f"Bearer {token}".encode()} for token in ("sesame", "größer")]
        drafts = [server.client.post("/products/washer/drafts", json={"threshold": 3}, headers=own) for own in headers]
        assert [answer.status_code for answer in drafts] == statuses
        for path in ("rollback", f"drafts/{drafts[1].json().get('key')}/publish"):
            assert server.client.post(f"/products/washer/{path}", headers=headers[0]).status_code == 403
    assert len(flawkit.versions(own_bundle)) == 1


def test_a_draft_does_not_overwrite_a_change_that_came_in_between(client, own_bundle):
    key = client.post("/products/washer/drafts", json={"threshold": 3}).json()["key"]
    flawkit.calibrate(own_bundle, threshold=4)
    assert client.post(f"/products/washer/drafts/{key}/publish").status_code == 409
    assert client.get("/products").json()[0]["threshold"] == 4
