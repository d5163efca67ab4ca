"""The record of every part."""

import csv
import io
import json
import random
import resource
import shutil
import sqlite3
import subprocess
import threading
import zipfile
from contextlib import closing, suppress

import httpx
import psutil
import pytest

import flawkit
from flawkit.line.history import query
from flawkit.line.history.database import connect
from helpers import STORED, cli, serving, wait_for

WASHER = "/products/washer"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "history"


def post(server, image, **query):
    return server.client.post(
        f"{WASHER}/inspect", content=image if isinstance(image, bytes) else image.read_bytes(), params=query
    ).json()


def test_results_survive_a_restart_and_are_found_by_every_filter(bundle, good_image, pit_image, folder):
    with serving(bundle, "--history", folder) as server:
        sent = [
            post(server, image, part=f"=A{index}") for index, image in enumerate([good_image, pit_image, b"junk"] * 2)
        ]
    with serving(bundle, "--history", folder) as server:

        def found(**filters):
            return [item["id"] for item in server.client.get(f"{WASHER}/results", params=filters).json()["results"]]

        everything = server.client.get(f"{WASHER}/results").json()["results"]
        assert [item | {"time": 0} for item in everything[::-1]] == [
            item | {"time": 0, "product": "washer", "source": "http"} for item in sent
        ]
        assert (found(verdict="fail"), found(type="pit"), found(part="=A0"), found(verdict="", limit=1)) == (
            [5, 2],
            [5, 2],
            [1],
            [6],
        )
        assert (found(since=everything[1]["time"]), found(until=everything[4]["time"]), found(since="1h", limit=2)) == (
            [6, 5],
            [1],
            [6, 5],
        )
        assert (found(min_score=sent[0]["threshold"]), sorted(found(order="closest"))) == ([5, 2], [1, 2, 4, 5])
        for order in ("newest", "closest"):
            walked, following = [], f"{WASHER}/results?limit=1&order={order}"
            while following:
                answer = server.client.get(following).json()
                walked, following = walked + [item["id"] for item in answer["results"]], answer["next"]
            assert walked == found(order=order)
        for bad in ({"since": "noon"}, {"verdict": "bad"}, {"limit": 0}, {"after": "1 OR 1"}, {"colour": "red"}):
            assert server.client.get(f"{WASHER}/results", params=bad).status_code == 422
        images = [server.client.get(f"{WASHER}/results/{number}/image") for number in (2, 3, 99)]
        assert [image.content for image in images[:2]] == [pit_image.read_bytes(), b"junk"]
        assert [image.headers["content-type"] for image in images] == [
            "image/png",
            "application/octet-stream",
            "application/json",
        ]
        assert server.client.get(f"{WASHER}/live").json()["shift"]["counts"] == {"pass": 2, "fail": 2, "error": 2}
        table = server.client.get(f"{WASHER}/results?format=csv&verdict=fail").text
    assert table == cli("history", "--history", folder, "--verdict", "fail", "--format", "csv").out
    assert [(row["id"], row["part"], row["time"]) for row in csv.DictReader(io.StringIO(table))] == [
        ("5", "'=A4", everything[1]["time"]),
        ("2", "'=A1", everything[4]["time"]),
    ]
    assert [
        json.loads(line) for line in cli("history", "--history", folder, "--format", "jsonl").out.splitlines()
    ] == everything
    assert "pit at" in cli("history", "--history", folder).out


def test_passes_give_way_first_and_labelled_frames_last(bundle, good_image, pit_image, folder):
    limit = 3.5 * pit_image.stat().st_size
    with serving(bundle, "--history", folder, "--history-megabytes", limit / 1e6) as server:

        def kept_after(*images):
            for image in images:
                server.client.get(f"{WASHER}/results/{post(server, image)['id']}/image")
            return sorted(int(path.stem) for path in folder.glob("frames/*/*"))

        assert kept_after(pit_image, *[good_image] * 5) == [1, 5, 6]
        server.client.put(f"{WASHER}/results/5/label", json={"label": "defect"}).raise_for_status()
        assert kept_after(*[pit_image] * 3) == [5, 8, 9]
        assert len(server.client.get(f"{WASHER}/results").json()["results"]) == 9


def test_changes_are_logged_also_while_the_station_was_down(own_bundle, pit_image, folder):
    def events(server):
        return [(item["kind"], item["before"]) for item in server.client.get(f"{WASHER}/events").json()["events"]]

    with serving(own_bundle, "--history", folder) as server:
        first = post(server, pit_image)
        wait_for(lambda: events(server))
        for label in ("OK", "dent"):
            server.client.put(f"{WASHER}/results/1/label", json={"label": label})
        assert server.client.post("/products/none/inspect").status_code == 404
    flawkit.calibrate(own_bundle, threshold=5)
    with serving(own_bundle, "--history", folder) as server:
        expected = [
            ("threshold", first["threshold"]),
            ("version", first["bundle"]),
            ("label", "good"),
            ("label", None),
            ("version", None),
        ]
        wait_for(lambda: events(server) == expected)
        assert server.client.get(f"{WASHER}/events").json()["counters"]["refused_requests"] == 1


def test_labelled_frames_come_out_as_a_data_set(bundle, good_image, pit_image, folder, tmp_path):
    with serving(bundle, "--history", folder) as server:
        assert "Label some" in server.client.get(f"{WASHER}/labelled.zip").json()["detail"]
        for image, label in (
            (good_image, {"label": "good"}),
            (pit_image, {"label": "../Pit"}),
            (pit_image, {"label": "pit/ö", "box": [10, 20, 30, 50]}),
        ):
            answer = server.client.put(f"{WASHER}/results/{post(server, image)['id']}/label", json=label)
            assert answer.status_code == (422 if label["label"].startswith(".") else 200)
        zipfile.ZipFile(io.BytesIO(server.client.get(f"{WASHER}/labelled.zip").content)).extractall(tmp_path / "a")
    assert cli("history", "--history", folder, "--product", "washer", "--export", tmp_path / "b").status == 0
    for out in ("a", "b"):
        records = flawkit.Product.load(tmp_path / out).dataset().records
        assert [(record.sample.label, record.mask_box and record.mask_box[:2]) for record in records] == [
            ("good", None),
            ("pit/ö", (10, 20)),
        ]


def test_a_full_disk_is_said_and_counted_and_parts_are_still_judged(bundle, good_image, pit_image, folder):
    with serving(bundle, "--history", folder, stderr=subprocess.PIPE) as server:
        post(server, good_image)
        process = psutil.Process(server.pid)
        process.rlimit(resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))  # every write now fails
        answers = [post(server, image) for image in (pit_image, good_image)]
        assert [(answer["verdict"], "id" in answer) for answer in answers] == [("fail", False), ("pass", False)]
        assert server.client.get("/health").json() == {"status": "degraded", "problems": ["history not stored"]}
        assert 'flawkit_unstored_total{kind="results"} 2.0' in server.client.get("/metrics").text
        live = server.client.get(f"{WASHER}/live").json()
        assert ("2 results" in live["history_problem"], live["latest"]["verdict"]) == (True, "pass")
        assert "NOT BEING STORED" in server.process.stderr.readline()
        process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert post(server, good_image)["id"] == 2
        wait_for(lambda: server.client.get(f"{WASHER}/events").json()["counters"]["unstored_results"] == 2)


def test_every_answered_part_is_there_after_a_kill(bundle, pit_image, folder):
    answered, rng = {}, random.Random(0)
    for _ in range(3):
        with serving(bundle, "--history", folder) as server, suppress(httpx.TransportError):
            for part in range(10**6):
                answer = post(server, pit_image, part=part)
                assert answered.setdefault(answer["id"], answer) is answer
                if not part:
                    threading.Timer(rng.uniform(0.05, 0.4), server.process.kill).start()
    stored = {item["id"]: item["part"] for item in flawkit.history(folder)}
    assert {number: answer["part"] for number, answer in answered.items()}.items() <= stored.items()


@pytest.mark.parametrize(("script", "message"), [("CREATE TABLE mine (a)", "not flawkit's"), (None, "Upgrade flawkit")])
def test_a_foreign_or_newer_database_is_left_alone(bundle, folder, script, message):
    folder.mkdir() if script else shutil.copytree(STORED / "history-1", folder)
    with closing(sqlite3.connect(folder / "history.sqlite3")) as database:
        database.execute(script or "PRAGMA user_version = 99")
    before = (folder / "history.sqlite3").read_bytes()
    assert message in cli("serve", bundle, "--history", folder, "--port", 0).err
    assert (folder / "history.sqlite3").read_bytes() == before


def test_the_history_of_schema_1_opens_whole(bundle, good_image, folder):
    shutil.copytree(STORED / "history-1", folder)
    with serving(bundle, "--history", folder) as server:
        assert post(server, good_image)["id"] == 4
        assert server.client.get(f"{WASHER}/results/2/picture").status_code == 200
    stored = [(item["verdict"], item.get("part"), item.get("label")) for item in flawkit.history(folder)]
    assert stored == [("pass", None, None), ("error", "c", None), ("fail", "b", "pit"), ("pass", "a", None)]


@pytest.mark.parametrize("product", [None, "washer"])
@pytest.mark.parametrize(
    "filters", [{}, {"verdict": "fail"}, {"since": "1h", "until": "1s"}, {"after": "5_5"}, {"part": "7"}]
)
def test_a_page_is_read_from_an_index_in_its_order(folder, product, filters):
    shutil.copytree(STORED / "history-1", folder)
    with closing(connect(folder)) as database:
        statements = []
        database.set_trace_callback(statements.append)
        query.page(database, query.Query(product=product, **filters))
        plan = " ".join(row["detail"] for row in database.execute(f"EXPLAIN QUERY PLAN {statements[0]}"))
    assert "USING INDEX" in plan and "TEMP B-TREE" not in plan
