"""The commands of the README and the tutorial, as they are printed. The wheel's tests cover `make` and `pip`."""

import re
import runpy
import shutil

import httpx
import pytest

import flawkit
from flawkit.line.settings import StationSettings
from helpers import ROOT, Plc, cli, code_blocks, commands, drawn_washers, next_port, serving


def test_the_readme(washers, spots, tmp_path, monkeypatch, capsys):
    for folder, pattern in {"parts/good": "train/*good*", "parts/defect": "train/00[0-3]*-[ps]*"}.items():
        (tmp_path / folder).mkdir(parents=True)
        for image in sorted(washers.glob(pattern))[:50]:
            shutil.copy(image, tmp_path / folder)
    shutil.copytree(washers / "test", tmp_path / "new-photos")
    shutil.copy(washers / "test/0155-stain.png", tmp_path / "photo.png")
    drawn_washers(tmp_path / "corrections/defect", "scratch", 3)
    monkeypatch.chdir(tmp_path)
    *others, serve = [words[1:] for words in commands("README.md") if words[0] == "flawkit"]
    assert {words[0]: cli(*words).status for words in others} == {"check": 0, "train": 0, "inspect": 1, "teach": 0}
    assert serve[0] == "serve"
    with serving(*serve[1:]) as server:
        photo = (tmp_path / "photo.png").read_bytes()
        answer = httpx.post(f"{server.url}/products/cap/inspect", content=photo, trust_env=False, timeout=30)
    assert answer.json()["verdict"] == "fail"

    assert flawkit.Inspector("cap").manifest.method == "atlas"
    assert flawkit.evaluate("cap", washers).figures["image_auroc"] > 0.95
    assert len(list((tmp_path / "pictures").iterdir())) == 30

    monkeypatch.setattr("flawkit.training.select.installed", lambda: ["spots"])  # it trains in seconds
    exec(code_blocks("README.md", "python")[0], {})
    inspector = flawkit.Inspector("cap")
    assert inspector.manifest.method == "spots"
    assert f" {inspector.inspect('photo.png').score} " in capsys.readouterr().out


@pytest.mark.slow
def test_the_walk_from_ten_photos_to_a_station(tmp_path, monkeypatch):
    drawn_washers(tmp_path / "parts/good", "good", 10, seed=1)
    drawn_washers(tmp_path / "new-photos", "stain", 2, seed=2)
    drawn_washers(tmp_path / "corrections/defect", "stain", 3, seed=3)
    monkeypatch.chdir(tmp_path)
    *others, serve = [words[1:] for words in commands("docs/start.md")]
    assert [cli(*words).status in (0, words[0] == "inspect") for words in others] == [True] * 5
    with serving(*serve[1:], "--modbus", 0) as server:
        assert Plc(next_port(server)).cycle(1)[0] == {"valid", "fail"}


def test_the_station_files_of_the_manual_load(tmp_path, monkeypatch):
    monkeypatch.setenv("FLAWKIT_OPCUA_PASSWORD", "sesame")
    (path := tmp_path / "station.yaml").write_text(
        "".join(code_blocks(f"docs/{page}.md", "yaml")[0] for page in ("station", "plc"))
    )
    station = StationSettings.load([path])
    assert (station.products["pin"].views["side"].camera, station.modbus.port, station.opcua.user) == ("1", 502, "plc")


def test_every_link_of_the_manual_leads_to_a_file_and_a_heading():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            headings = re.findall(rb"(?m)^#+ (.*)", (page.parent / name if name else page).read_bytes())
            anchors = [re.sub(r"[^\w -]", "", text.decode("latin-1").lower()).replace(" ", "-") for text in headings]
            assert not anchor or anchor in anchors, f"{page.name} links to {name}#{anchor}"


def test_the_tutorial(spots, few_washers, tmp_path, monkeypatch):
    """Its first two commands are the `spots` fixture."""
    shutil.copytree(few_washers, tmp_path / "parts")
    monkeypatch.chdir(tmp_path)
    assert "A Gaussian for each spot" in cli("plugins").out
    check, train = (cli(*words[1:]) for words in commands("docs/plugins.md")[2:])
    assert (check.status, check.out.count("ok:"), train.status) == (0, 4, 0)
    assert flawkit.evaluate("cap", "parts").figures["image_auroc"] > 0.8


def test_the_tables_are_those_of_the_stored_results():
    tables = runpy.run_path(str(ROOT / "benchmarks/tables.py"))
    for page in tables["PAGES"]:
        assert "<!-- summary -->\n| method" in tables["filled"](page) == (ROOT / page).read_text("utf-8")
