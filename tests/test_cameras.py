"""Streams, video files and pylon's emulator; and the station file that names them."""

import json
import time
from contextlib import closing
from datetime import UTC, datetime

import cv2
import numpy as np
import pytest

import flawkit
from flawkit.imaging.images import read_image
from flawkit.line.cameras import open_camera
from flawkit.line.settings import StationSettings
from helpers import cli, serving, streaming, wait_for, write_image


def test_a_triggered_frame_is_never_an_old_one_and_a_lost_stream_comes_back():
    with (
        streaming(np.zeros((64, 64, 3), np.uint8)) as stream,
        closing(open_camera(stream.url.replace("//", "//me:secret@"))) as camera,
    ):
        wait_for(lambda: not camera.problem)
        for grey in (40, 200, 90, 160):
            time.sleep(0.2)
            stream.scene = np.full((64, 64, 3), grey, np.uint8)
            assert camera.take(10).content.mean() == pytest.approx(grey, abs=4)
        stream.working = False
        assert "secret" not in wait_for(lambda: camera.problem)
        assert camera.take(1).content is None
        stream.working = True
        wait_for(lambda: not camera.problem)
        assert camera.take(10).content is not None


def test_a_free_running_camera_is_judged_and_its_loss_is_one_error(bundle, pit_image):
    with streaming(cv2.imread(str(pit_image))) as stream, serving(bundle, "--camera", stream.url) as server:

        def counts():
            return server.client.get("/products").json()[0]["counts"]

        wait_for(lambda: counts()["fail"] > 2)
        errors, stream.working = counts()["error"], False
        wait_for(lambda: counts()["error"] > errors)
        assert server.client.get("/health").json()["problems"] == ["source lost"]
        failed, stream.working = counts()["fail"], True
        wait_for(lambda: counts()["fail"] > failed)
        assert (counts()["error"], counts()["pass"]) == (errors + 1, 0)


@pytest.fixture
def film(good_image, pit_image, tmp_path):
    writer = cv2.VideoWriter(str(tmp_path / "film.avi"), cv2.VideoWriter_fourcc(*"FFV1"), 50, (224, 224))
    for image in (good_image, pit_image, good_image, pit_image):
        writer.write(cv2.imread(str(image)))
    writer.release()
    return tmp_path / "film.avi"


def test_inspect_judges_each_frame_of_a_film_and_a_torn_one_is_an_error(bundle, inspector, film, pit_image):
    def results():
        return [json.loads(line) for line in cli("inspect", bundle, film, "--format", "jsonl").out.splitlines()]

    assert [(item["image"][-2:], item["verdict"]) for item in results()] == [
        ("#1", "pass"),
        ("#2", "fail"),
        ("#3", "pass"),
        ("#4", "fail"),
    ]
    assert results()[1]["score"] == pytest.approx(inspector.inspect(pit_image).score)
    for size in (film.stat().st_size // 2, 10):
        film.write_bytes(film.read_bytes()[:size])
        assert results()[-1]["verdict"] == "error"


def test_capture_saves_the_frames_as_they_are(film, pit_image, tmp_path):
    assert cli("capture", film, "--out", tmp_path / "frames", "--interval", 0).status == 0
    saved = sorted((tmp_path / "frames").iterdir())
    assert len(saved) == 4 and (read_image(saved[1]) == read_image(pit_image)).all()
    assert len(flawkit.capture(film, tmp_path / "frames", count=2)) == 2


def test_pylons_emulator_exposes_a_frame_for_each_trigger_and_is_reconnected(monkeypatch):
    monkeypatch.setenv("PYLON_CAMEMU", "1")
    with closing(open_camera("pylon:0815-0000")) as camera:
        first = camera.take(10).content
        time.sleep(0.3)
        # Its test picture moves by one grey level with each exposure.
        assert abs(int(camera.take(10).content[0, 0]) - int(first[0, 0])) in (1, 255)
        camera._device.StopGrabbing()
        assert "lost" in camera.take(1).problem
        wait_for(lambda: not camera.problem)
        assert camera.take(10).content.shape == first.shape
    with closing(open_camera("pylon:0815-0009")) as absent:
        assert "lost" in absent.take(1).problem


def test_a_station_file_serves_several_products_with_their_views(bundle, film, good_image, pit_image, tmp_path):
    write_image(tmp_path / "top/a.png", cv2.imread(str(good_image)))
    (tmp_path / "in").mkdir()
    (tmp_path / "station.yaml").write_text(
        f"""products:
  plain: {bundle}
  Kappe ö:
    bundle: {bundle}
    watch: in
    views: {{top: {{camera: top}}, side: {{camera: film.avi}}}}
shifts: [06:00, 14:00]
"""
    )
    with serving(tmp_path / "station.yaml") as server:
        client, path = server.client, "/products/Kappe ö"
        assert [client.post(f"{path}/trigger").json()["verdict"] for _ in range(2)] == ["pass", "fail"]
        assert client.post("/products/plain/trigger").json()["verdict"] == "error"
        assert (
            client.post(f"{path}/inspect", files={"top": good_image.read_bytes()}).json()["views"]["side"]["verdict"]
            == "error"
        )
        assert client.post(f"{path}/inspect", content=good_image.read_bytes()).status_code == 400
        for view, image in (("top", pit_image), ("side", good_image)):
            (tmp_path / f"in/7_{view}.png").write_bytes(image.read_bytes())
        (part,) = wait_for(lambda: client.get(f"{path}/results?part=7").json()["results"])
        assert (part["verdict"], part["source"]) == ("fail", "folder")
        assert client.get(f"{path}/results/{part['id']}/image?view=side").content == good_image.read_bytes()
        assert client.get(f"{path}/results?limit=1").json()["next"].startswith("/products/Kappe%20%C3%B6/results?")
        assert client.get(f"/products/plain/results/{part['id']}").status_code == 404
    with serving(tmp_path / "station.yaml") as server:
        time.sleep(1)
        assert len(flawkit.history(tmp_path / "history", product="Kappe ö")) == 4


def test_a_shift_begins_at_the_last_of_its_times(tmp_path):
    (tmp_path / "a.yaml").write_text("products: {a: a}\nshifts: [6:00, 06:30, 14:00, '22:00']")
    settings = StationSettings.load([tmp_path / "a.yaml"])
    starts = [
        settings.shift_start(datetime(2027, 3, 2, hour, 10).astimezone(UTC)).astimezone() for hour in (5, 6, 13, 23)
    ]
    assert [f"{start:%d %H:%M}" for start in starts] == ["01 22:00", "02 06:00", "02 06:30", "02 22:00"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("products: {a: {bundle: B, camra: 0}}", "Did you mean 'camera'"),
        ("products: {a: {camera: 0}}", "needs a bundle"),
        ("products: {a: {bundle: B, camera: nowhere}}", "no camera"),
        ("products: {a/b: B}", "cannot be a name"),
        ("products: {a: {bundle: B, watch: .}}", "own frames would be judged"),
        ("products: {a: B}\nmodbus: five", "modbus.port"),
        ("products: {a: B}\ndevice: NPU", "no device 'NPU'"),
    ],
)
def test_a_wrong_station_file_is_refused_with_the_cause(bundle, tmp_path, text, message):
    (tmp_path / "station.yaml").write_text(text.replace("B", str(bundle)))
    assert message in cli("serve", tmp_path / "station.yaml", "--port", 0).err
