"""`flawkit demo --line`: a station whose camera and PLC are simulated."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

import flawkit
from flawkit.errors import FlawkitError
from flawkit.line.settings import address

CYCLE_SECONDS = 1.0
SCAN_SECONDS = 0.01
TRIGGER, ACKNOWLEDGE, READY, RESULT_VALID, NEXT_PART = 0, 1, 0, 2, 1


def require_modbus() -> None:
    try:
        import pymodbus  # noqa: F401
    except ImportError:
        raise FlawkitError('The simulated PLC needs its library: pip install "pymodbus~=3.17.0"') from None


def run_line(folder: Path, port: int, on_start: Callable[[dict[str, str]], object]) -> None:
    """Serve a demo's bundle, with its test images for a camera, until the process is told to stop."""

    def start_plc(addresses: dict[str, str]) -> None:
        threading.Thread(target=_plc_program, kwargs=address(addresses["Modbus"]), daemon=True).start()
        on_start(addresses)

    own = {"history": folder / "history", "feedback": folder / "feedback", "camera": str(folder / "parts" / "test")}
    flawkit.serve(folder / "bundle", port=port, modbus=0, on_start=start_plc, **own)  # type: ignore[arg-type]


def _plc_program(host: str, port: str) -> None:
    """The PLC's side of the handshake, one part a second."""
    from pymodbus.client import ModbusTcpClient
    from pymodbus.exceptions import ModbusException

    with suppress(ModbusException, OSError), ModbusTcpClient(host, port=int(port)) as station:  # until it stops

        def wait_for(signal: int) -> None:
            while not station.read_discrete_inputs(signal).bits[0]:
                time.sleep(SCAN_SECONDS)

        for part in count(1):
            wait_for(READY)
            station.write_registers(NEXT_PART, list(divmod(part, 2**16)))
            station.write_coil(TRIGGER, True)
            wait_for(RESULT_VALID)
            station.write_coils(TRIGGER, [False, True])
            station.write_coil(ACKNOWLEDGE, False)
            time.sleep(CYCLE_SECONDS)
