"""The report and the operator's page, in Chromium."""

import shlex
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

import flawkit
from flawkit.evaluation.evaluate import evaluate_samples
from flawkit.evaluation.report import write_report
from helpers import cli, serving

HOSTILE = "<script>window.ran=1<\\script><img src=x onerror=window.ran=1>"
CELLS = ("good-passed", "good-rejected", "faulty-passed", "faulty-rejected")


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        page, errors = playwright.chromium.launch(executable_path=chromium).new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert not errors
        assert page.evaluate("window.ran") is None


def test_the_slider_gives_a_command_that_has_the_effect_shown(page, own_bundle, washers, tmp_path):
    flawkit.evaluate(own_bundle, washers, report=tmp_path / "r.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "r.html").as_uri())
    assert [url for url in requests if url.startswith("http")] == []
    expect(page.locator("#escapes")).to_contain_text("0 of 12")
    expect(page.locator(".cautions")).to_contain_text("too few to trust")
    page.locator("#slider").evaluate(
        "s => { s.value = 0.15 * s.min + 0.85 * s.max; s.dispatchEvent(new Event('input')) }"
    )
    shown = [int(page.inner_text(f"#{cell}")) for cell in CELLS]
    assert cli(*shlex.split(page.inner_text("#command"))[1:]).status == 0
    figures = flawkit.evaluate(own_bundle, washers).figures
    assert shown[1:3] == [figures["false_rejects"]["count"], figures["escapes"]["count"]]
    assert shown[2] > 0


def test_a_report_of_10000_images_is_small_and_keeps_names_as_text(page, inspector, washers, tmp_path):
    samples = flawkit.Product.load(washers).samples()[150:]
    named = replace(
        samples[0], image=shutil.copy(samples[0].image, tmp_path / f"{HOSTILE}.png"), label="good", mask=None
    )
    evaluation = evaluate_samples(inspector, [named, replace(samples[2], label=HOSTILE), *samples])
    evaluation.judged *= 10_000 // len(evaluation.judged) + 1
    write_report(tmp_path / "r.html", inspector, evaluation)
    assert (tmp_path / "r.html").stat().st_size < 10e6
    page.goto((tmp_path / "r.html").as_uri())
    expect(page.locator("#types")).to_contain_text(HOSTILE)
    expect(page.locator("figcaption", has_text=f"{HOSTILE}.png").first).to_be_visible()


def test_an_operator_inspects_and_corrects(page, bundle, good_image, pit_image, tmp_path):
    with serving(bundle, "--feedback", tmp_path / "feedback", "--token", "sesame") as server:
        page.goto(server.url)
        page.fill("#token", "sesame")
        page.click("text=Connect")
        expect(page.locator("#method")).to_have_text("segdec")
        page.set_input_files("#files", good_image)
        expect(page.locator("#verdict")).to_have_text("PASS")
        page.set_input_files("#files", shutil.copy(pit_image, tmp_path / f"{HOSTILE}.png"))
        expect(page.locator("#verdict")).to_have_text("FAIL")
        expect(page.locator("#picture")).to_be_visible()
        expect(page.locator("#yield")).to_have_text("50.0%")
        expect(page.locator("#recent")).to_contain_text(HOSTILE)
        page.click("text=This verdict is wrong")
        expect(page.locator("#saved")).to_contain_text("Saved as a good part")
    assert [path.read_bytes() for path in (tmp_path / "feedback/washer/good").iterdir()] == [pit_image.read_bytes()]
