"""The operator's page and the review page, in Chromium, against a real station."""

import shutil
import signal
import zipfile

import cv2
import pytest
from playwright.sync_api import expect

import flawkit
from helpers import HOSTILE, drawn_washers, serving, streaming, wait_for

expect.set_options(timeout=30_000)


def post(server, *images, product="washer"):
    for image in images:
        content = image if isinstance(image, bytes) else image.read_bytes()
        server.client.post(
            f"/products/{product}/inspect", content=content, params={"image": getattr(image, "name", "")}
        )


def test_any_part_appears_can_be_held_and_the_shift_survives_a_restart(page, bundle, good_image, pit_image, tmp_path):
    verdict = page.locator("#verdict")
    with serving(bundle, "--history", tmp_path) as server:
        page.goto(server.url)
        expect(verdict).to_have_text("READY")
        expect(page.locator("#version")).to_contain_text(flawkit.Inspector(bundle).bundle.id)
        for image, word, detail in (
            (b"junk", "ERROR", "not a whole"),
            (pit_image, "FAIL", "pit"),
            (good_image, "PASS", "good"),
        ):
            post(server, image)
            expect(verdict).to_have_text(word)
            expect(page.locator("#details")).to_contain_text(detail)
        expect(page.locator("#picture")).to_be_visible()
        page.check("#hold")
        expect(verdict).to_have_text("FAIL")
        page.click("#back")
        expect(verdict).to_have_text("PASS")
    expect(verdict).to_have_text("OFFLINE")
    with serving(bundle, "--history", tmp_path) as server:
        page.goto(server.url)
        expect(page.locator("#yield")).to_have_text("33.3%")
        expect(page.locator("#types")).to_have_text("pit1")
        expect(verdict).to_have_text("READY")
        assert page.locator("#trend circle").count() == 1


def test_a_frozen_station_or_a_lost_camera_replaces_the_verdict(page, bundle, good_image):
    with streaming(cv2.imread(str(good_image))) as stream, serving(bundle, "--camera", stream.url) as server:
        page.goto(server.url)
        expect(page.locator("#verdict")).to_have_text("PASS")
        server.process.send_signal(signal.SIGSTOP)
        try:
            expect(page.locator("#verdict")).to_have_text("OFFLINE")
        finally:
            server.process.send_signal(signal.SIGCONT)
        expect(page.locator("#verdict")).to_have_text("PASS")
        stream.working = False
        expect(page.locator("#verdict")).to_have_text("STOPPED")
        expect(page.locator("#details")).to_contain_text("camera")


def test_an_earlier_part_is_corrected_by_keyboard_and_that_is_undone(page, bundle, good_image, pit_image, tmp_path):
    with serving(bundle, "--feedback", tmp_path / "feedback", "--token", "größe€") as server:
        page.goto(server.url)
        for token, notice in (("wrong ✗", "The token is wrong."), ("größe€", "")):
            page.fill("#token", token)
            page.keyboard.press("Enter")
            expect(page.locator("#notice")).to_have_text(notice)
        expect(page.locator("#method")).to_have_text("segdec")
        page.set_input_files("#files", [shutil.copy(pit_image, tmp_path / f"{HOSTILE}.png"), good_image])
        expect(page.locator("#verdict")).to_have_text("PASS")
        page.locator("#recent button", has_text=HOSTILE.partition("\\")[2]).press("Enter")
        expect(page.locator("#verdict")).to_have_text("FAIL")
        page.get_by_text("This verdict is wrong").press("Enter")
        expect(page.locator("#recent li").last).to_contain_text("labelled good")
        assert [path.read_bytes() for path in tmp_path.glob("feedback/washer/good/*")] == [pit_image.read_bytes()]
        page.keyboard.press("Enter")
        expect(page.locator("#saved")).to_have_text("The correction is undone.")
        expect(page.locator("#recent")).not_to_contain_text("labelled")
        assert not list(tmp_path.glob("feedback/washer/*/*"))


def test_products_never_mix(page, bundle, own_bundle, good_image, tmp_path):
    other = own_bundle.rename(tmp_path / "other ö")
    with serving(bundle, other) as server:
        held = []
        page.route("**/inspect?*", lambda route: held.append(route))
        page.goto(server.url)
        expect(page.locator("#verdict")).to_have_text("READY")
        page.set_input_files("#files", [good_image] * 2)
        page.select_option("#product", "other ö")
        for count in (1, 2):
            wait_for(lambda count=count: page.wait_for_timeout(20) or len(held) == count)
            held[-1].continue_()
        wait_for(lambda: page.wait_for_timeout(20) or server.client.get("/products").json()[0]["counts"]["pass"] == 2)
        for _ in range(2):
            expect(page.locator("#verdict")).to_have_text("READY")
            expect(page.locator("#product")).to_have_value("other ö")
            page.reload()
        page.goto(f"{server.url}/?product=gone")
        expect(page.locator("#product")).to_have_value("washer")


def drag(page, start, end):
    box = page.locator("#marks").bounding_box()
    for action, (x, y) in ((page.mouse.down, start), (page.mouse.up, end)):
        page.mouse.move(box["x"] + x * box["width"] / 224, box["y"] + y * box["height"] / 224, steps=3)
        action()


def test_an_engineer_browses_moves_rules_switches_over_and_rolls_back(
    page, own_bundle, inspector, good_image, pit_image
):
    with serving(own_bundle, "--engineer-token", "sesame") as server:
        post(server, good_image, pit_image, good_image)
        page.goto(f"{server.url}/review.html")
        expect(page.locator("#parts li")).to_have_count(3)
        page.select_option("[name=verdict]", "fail")
        expect(page.locator("#parts li")).to_have_count(1)
        page.locator("#own").press("h")
        for picture in ("#picture", "#heat", "#alike"):
            expect(page.locator(picture)).to_be_visible()
        page.keyboard.press("z")
        assert page.locator("#picture").bounding_box()["width"] == 224
        for field in ("#threshold", "#least"):
            page.fill(field, "5000")
            expect(page.locator("#parts")).to_contain_text("would pass")
            page.click("#reset")
            expect(page.locator("#parts")).not_to_contain_text("would")
        x0, y0, x1, y1 = inspector.inspect(pit_image).regions[0].box
        page.select_option("#tool", "ignore")
        drag(page, (x0 - 8, y0 - 8), (x1 + 8, y1 + 8))
        page.click("#try")
        page.fill("#engineer-token", "sesame")
        page.click("#try")
        expect(page.locator("#changed")).to_have_text("passresult 2, was fail")
        assert len(flawkit.versions(own_bundle)) == 1
        for button, verdict in (("Switch over", "pass"), ("Roll back", "fail")):
            page.get_by_text(button, exact=True).click()
            expect(page.locator("#progress")).to_contain_text("is live")
            assert (
                server.client.post("/products/washer/inspect", content=pit_image.read_bytes()).json()["verdict"]
                == verdict
            )


def test_an_engineer_labels_by_key_teaches_and_exports(page, teachable, tmp_path):
    with serving(teachable) as server:
        post(server, *(next(drawn_washers(tmp_path / fault, fault, 1).iterdir()) for fault in ("good", "pit", "stain")))
        page.goto(f"{server.url}/review.html")
        expect(page.locator("#picture")).to_be_visible()
        page.select_option("#tool", "box")
        drag(page, (20, 30), (200, 210))
        page.fill("#type", "oil")
        page.keyboard.press("Enter")
        page.fill("#type", "")
        page.locator("#own").press("d")
        page.keyboard.press("g")
        expect(page.locator("#parts em")).to_have_text(["labelled oil", "labelled defect", "labelled good"])
        assert server.client.get("/products/washer/results/3").json()["label_box"] == pytest.approx(
            [20, 30, 200, 210], abs=1
        )
        page.click("#teach")
        expect(page.locator("#effect")).to_contain_text("1 good and 2 defective images")
        page.click("#publish")
        expect(page.locator("#versions li").first).to_contain_text("teach")
        result = server.client.post(
            "/products/washer/inspect", content=(tmp_path / "stain/stain0.png").read_bytes()
        ).json()
        assert (result["bundle"], result["regions"][0]["type"]) == (flawkit.versions(teachable)[-1].id, "oil")
        with page.expect_download() as download:
            page.click("#export")
        assert len(zipfile.ZipFile(download.value.path()).namelist()) == 5
