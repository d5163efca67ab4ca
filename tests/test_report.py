"""The report, in Chromium."""

import shlex
import shutil
from dataclasses import replace

from playwright.sync_api import expect

import flawkit
from flawkit.evaluation.evaluate import evaluate_samples
from flawkit.evaluation.report import write_report
from helpers import HOSTILE, cli, drawn_washers

CELLS = ("good-passed", "good-rejected", "faulty-passed", "faulty-rejected")


def test_the_slider_gives_a_command_that_has_the_effect_shown(page, own_bundle, washers, tmp_path):
    flawkit.evaluate(own_bundle, washers, report=tmp_path / "r.html")
    page.goto((tmp_path / "r.html").as_uri())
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


def test_everything_follows_a_typed_threshold_and_every_mistake_is_named(page, bundle, washers, tmp_path):
    flawkit.evaluate(bundle, washers, report=tmp_path / "r.html")
    page.goto((tmp_path / "r.html").as_uri())
    for words in (f"the test split of {washers}", flawkit.Inspector(bundle).bundle.id, "Judged on 20"):
        expect(page.locator("header")).to_contain_text(words)
    page.fill("#chosen", "1000")
    for place, words in {
        "#escapes": "12 of 12",
        "#types": "0 of 4",
        "#escaped h2": "(12)",
        "#figures": "12 of 12",
    }.items():
        expect(page.locator(place)).to_contain_text(words)
    for path in washers.glob("test/*"):
        assert (str(path) in page.inner_text("#escaped")) == ("good" not in path.name)
    page.locator("#escaped figure button").first.click()
    assert page.locator("dialog img").bounding_box()["height"] > 500
    page.keyboard.press("Escape")
    page.click("#reset")
    expect(page.locator("#escaped h2")).to_have_text("Escapes (none)")
    expect(page.locator("#trying")).to_be_hidden()


def test_defects_that_cannot_be_judged_are_no_credit(page, bundle, tmp_path):
    drawn_washers(tmp_path / "parts/good", "good", 3)
    drawn_washers(tmp_path / "parts/defect", "pit", 4, change=lambda image: image // 12)
    figures = flawkit.evaluate(bundle, tmp_path / "parts", report=tmp_path / "r.html").figures
    assert (figures["escapes"], figures["recall_by_type"], "image_auroc" in figures, figures["errors"]) == (
        None,
        {},
        False,
        4,
    )
    page.goto((tmp_path / "r.html").as_uri())
    expect(page.locator("#unjudged-warning")).to_contain_text("4 faulty ones are left out")
    expect(page.locator("#escapes")).to_contain_text("unknown")
    expect(page.locator("#unjudged")).to_contain_text(str(tmp_path / "parts/defect/pit3.png"))


def test_against_names_the_other_bundle_and_tells_fixes_from_regressions(page, bundle, own_bundle, tmp_path):
    for fault, name in (("pit", "pit"), ("stain", "oil mark")):
        drawn_washers(tmp_path / "returns" / name, fault, 3)
    flawkit.calibrate(own_bundle, threshold=1000)
    for new, old, words in ((own_bundle, bundle, "Regressions (6)"), (bundle, own_bundle, "Fixes (6)")):
        run = cli("evaluate", new, tmp_path / "returns", "--against", old, "--report", tmp_path / "r.html")
        assert (str(old) in run.out, "oil mark" in run.out, "Escaped (6)" in run.out) == (
            True,
            True,
            new == own_bundle,
        ), run.err
        page.goto((tmp_path / "r.html").as_uri())
        for expected in (words, str(old), flawkit.Inspector(old).bundle.id):
            expect(page.locator("#against")).to_contain_text(expected)
