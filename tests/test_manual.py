"""The commands of the README and the tutorial, as they are printed. The wheel's tests cover `make` and `pip`."""

import runpy
import shutil

import httpx

import flawkit
from helpers import ROOT, cli, code_blocks, commands, serving


def test_the_readme(washers, spots, tmp_path, monkeypatch, capsys):
    for folder, pattern in {"parts/good": "train/*good*", "parts/defect": "train/00[0-3]*-[ps]*"}.items():
        (tmp_path / folder).mkdir(parents=True)
        for image in sorted(washers.glob(pattern))[:50]:
            shutil.copy(image, tmp_path / folder)
    shutil.copytree(washers / "test", tmp_path / "new-photos")
    shutil.copy(washers / "test/0155-stain.png", tmp_path / "photo.png")
    monkeypatch.chdir(tmp_path)
    *others, serve = [words[1:] for words in commands("README.md") if words[0] == "flawkit"]
    assert [(words[0], cli(*words).status) for words in others] == [("check", 0), ("train", 0), ("inspect", 1)]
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
