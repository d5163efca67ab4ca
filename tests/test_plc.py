"""The handshake, from clients that share no code with the servers."""

import asyncio
import re
import shutil
import subprocess
import threading
import time

import opcua
import pytest
from asyncua.crypto.cert_gen import setup_self_signed_certificate
from cryptography.x509.oid import ExtendedKeyUsageOID

import flawkit
from flawkit.line.settings import StationSettings
from flawkit.line.station import running
from flawkit.runtime.inspector import Inspector
from helpers import Plc, cli, next_port, serving, wait_for


@pytest.fixture
def camera(good_image, pit_image, tmp_path):
    (folder := tmp_path / "camera").mkdir()
    shutil.copy(good_image, folder / "a.png")
    shutil.copy(pit_image, folder / "b.png")
    (folder / "c.png").write_bytes(b"torn")
    return folder


@pytest.fixture
def station(bundle, own_bundle, camera, tmp_path):
    """In this process, so that a test can make inspection hang."""
    other = own_bundle.rename(tmp_path / "other")
    flawkit.calibrate(other, threshold=-99)
    settings = StationSettings.load(
        [bundle, other], camera=str(camera), modbus=0, history=tmp_path / "history", deadline_ms=3000
    )
    with running(settings) as (_, addresses):
        yield Plc(int(addresses["Modbus"].rpartition(":")[2]))


def test_each_trigger_gives_one_stored_result_with_its_own_number(station, inspector, pit_image, tmp_path):
    assert station.high() == {"ready"}
    answers = [station.cycle(part) for part in (70_000, 2**32 - 1, 3, 4)]
    assert [high - {"valid"} for high, _ in answers] == [{"pass"}, {"fail"}, {"error"}, {"pass"}]
    stored = flawkit.history(tmp_path / "history")[::-1]
    assert [(item["id"], item["part"]) for item in stored] == [(read["number"], read["part"]) for _, read in answers]
    assert [(read["part"], read["reasons"]) for _, read in answers[:2]] == [(70_000, 0), (2**32 - 1, 1)]
    assert answers[1][1]["score"] == pytest.approx(inspector.inspect(pit_image).score)


def test_ready_returns_only_when_trigger_and_acknowledgement_are_low(station):
    station.set(Plc.TRIGGER, True)
    assert station.wait("valid") == {"valid", "pass"}
    station.set(Plc.ACKNOWLEDGE, True)
    assert station.high() == set()
    station.set(Plc.ACKNOWLEDGE, False)
    assert station.high() == set()
    station.ask("BHHBB", 15, 0, 8, 1, 0)
    assert station.high() == {"ready"}


def test_a_trigger_while_not_ready_is_missed_and_recorded(station, tmp_path):
    station.pulse(Plc.TRIGGER)
    station.wait("valid")
    station.pulse(Plc.TRIGGER)
    assert (station.high(), station.registers()["number"]) == ({"valid", "pass", "missed"}, 1)
    assert "missed trigger" in flawkit.history(tmp_path / "history", verdict="error")[0]["message"]
    station.pulse(Plc.CLEAR)
    assert "missed" not in station.high()
    wait_for(lambda: "1 missed triggers" in cli("history", "--history", tmp_path / "history", "--events").out)


def test_a_change_of_product_drops_ready_and_an_unknown_number_changes_nothing(station, tmp_path):
    for number, product in ((7, 1), (0, 1), (2, 2)):
        station.ask("BHH", 6, 0, number)
        station.pulse(Plc.CHANGE)
        assert number == 2 or "ready" in station.high()
        station.wait("ready")
        assert station.registers()["product"] == product
    assert "fail" in station.cycle(1)[0]
    assert flawkit.history(tmp_path / "history")[0]["product"] == "other"


def test_a_hang_gives_error_stops_the_heartbeat_and_its_late_pass_is_never_shown(station, tmp_path, monkeypatch):
    released, examine = threading.Event(), Inspector.examine
    monkeypatch.setattr(Inspector, "examine", lambda *arguments: released.wait(60) and examine(*arguments))
    assert [station.cycle(part)[0] for part in (1, 2)] == [{"valid", "error"}] * 2
    beat = station.registers()["heartbeat"]
    time.sleep(0.6)
    assert station.registers()["heartbeat"] == beat
    released.set()
    wait_for(lambda: station.registers()["heartbeat"] > beat + 1)
    assert station.high() == {"ready"}
    assert [item["verdict"] for item in flawkit.history(tmp_path / "history")] == ["error"] * 2


def test_a_camera_that_is_gone_gives_error(station, camera):
    shutil.rmtree(camera)
    assert station.cycle(1)[0] == {"valid", "error"}


@pytest.mark.skipif(not shutil.which("mbpoll"), reason="mbpoll is not on the PATH")
def test_mbpoll_runs_a_part_through(bundle, camera, inspector, good_image):
    with serving(bundle, "--camera", camera, "--modbus", 0) as server:
        command = ["mbpoll", "-0", "-1", "-B", "-p", str(next_port(server))]

        def poll(kind, address, *rest):
            run = subprocess.run(
                [*command, "-t", kind, "-r", address, *rest], check=True, capture_output=True, text=True
            )
            return [float(value) for value in re.findall(r"\]:\s+(\S+)", run.stdout)]

        poll("4:int", "1", "127.0.0.1", "123456")
        poll("0", "0", "127.0.0.1", "1")
        wait_for(lambda: poll("1", "0", "-c", "7", "127.0.0.1") == [0, 0, 1, 1, 0, 0, 0])
        assert poll("3:int", "2", "-c", "2", "127.0.0.1") == [1, 123456]
        assert poll("3:float", "7", "127.0.0.1") == pytest.approx([inspector.inspect(good_image).score], abs=1e-3)


def through_opcua(client, parts):
    def node(name):
        return client.get_node(f"ns=2;s={name}")

    def write(name, value, kind=opcua.ua.VariantType.Boolean):
        node(name).set_value(opcua.ua.DataValue(opcua.ua.Variant(value, kind)))

    answers = []
    for part in parts:
        wait_for(node("Ready").get_value)
        write("NextPartNumber", part, opcua.ua.VariantType.UInt32)
        write("Trigger", True), write("Trigger", False)
        wait_for(node("ResultValid").get_value)
        answers.append([node(name).get_value() for name in ("PartNumber", "Pass", "Fail", "Error")])
        write("ResultAcknowledged", True), write("ResultAcknowledged", False)
    with pytest.raises(opcua.ua.UaStatusCodeError):
        write("Pass", True)
    return answers


def test_opc_ua_offers_the_same_signals_and_nobody_may_write_a_verdict(bundle, camera):
    with (
        serving(bundle, "--camera", camera, "--opcua", 0) as server,
        opcua.Client(f"opc.tcp://admin@127.0.0.1:{next_port(server)}") as client,
    ):
        assert through_opcua(client, (5, 6, 7)) == [
            [5, True, False, False],
            [6, False, True, False],
            [7, False, False, True],
        ]


def test_opc_ua_beyond_loopback_needs_a_certificate_and_a_password(bundle, camera, tmp_path, monkeypatch):
    assert "needs a certificate" in cli("serve", bundle, "--opcua", "0.0.0.0:0").err
    key, certificate = tmp_path / "key.pem", tmp_path / "own.der"
    uses = [ExtendedKeyUsageOID.SERVER_AUTH, ExtendedKeyUsageOID.CLIENT_AUTH]
    making = setup_self_signed_certificate(key, certificate, "urn:test", "localhost", uses, {"countryName": "DE"})
    (thread := threading.Thread(target=asyncio.run, args=(making,))).start(), thread.join()
    monkeypatch.setenv("FLAWKIT_OPCUA_PASSWORD", "sesame")
    with serving(
        bundle, "--camera", camera, "--opcua", 0, "--opcua-certificate", certificate, "--opcua-key", key
    ) as server:
        address = f"127.0.0.1:{next_port(server)}"

        def client(user, encrypted=True):
            made = opcua.Client(f"opc.tcp://{user}{address}")
            made.application_uri = "urn:test"
            if encrypted:
                made.set_security_string(f"Basic256Sha256,SignAndEncrypt,{certificate},{key}")
            return made

        for refused in (client("plc:wrong@"), client(""), client("", encrypted=False)):
            with pytest.raises(opcua.ua.UaError), refused:
                refused.get_node("ns=2;s=Ready").get_value()
        with client("plc:sesame@") as allowed:
            assert through_opcua(allowed, [1]) == [[1, True, False, False]]


def test_the_demo_line_runs_parts_past_the_page(bundle, washers, tmp_path):
    shutil.copytree(bundle, tmp_path / "bundle")
    shutil.copytree(washers / "test", tmp_path / "parts/test")
    with serving("--line", "--out", tmp_path, verb="demo") as server:
        latest = wait_for(
            lambda: (part := server.client.get("/products/bundle/live").json()["latest"]) and part["part"] > 1 and part
        )
    assert (latest["id"], latest["verdict"] in ("pass", "fail")) == (latest["part"], True)
