"""The handshake over Modbus TCP."""

import struct
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import astuple
from functools import partial

from pymodbus.constants import ExcCodes
from pymodbus.server import ModbusTcpServer
from pymodbus.simulator import DataType, SimData, SimDevice

from flawkit.errors import FlawkitError
from flawkit.line.plc.handshake import Handshake
from flawkit.line.settings import Listener

COILS = ("trigger", "acknowledge", "clear_missed", "change_product")
DISCRETE_INPUTS = 7  # the first of Outputs, which lists the input registers after them
HOLDING, INPUT = struct.Struct(">HI"), struct.Struct(">HHIIHf")
COIL_FUNCTIONS, READ_DISCRETE_INPUTS, READ_INPUT_REGISTERS = (1, 5, 15), 2, 4


def _words(content: bytes) -> list[int]:
    return list(struct.unpack(f">{len(content) // 2}H", content))


def _packed(bits: tuple) -> int:
    return sum(bit << place for place, bit in enumerate(bits))


async def _exchange(
    handshake: Handshake, function: int, _start: int, address: int, _count: int, table: list[int], written: list | None
) -> ExcCodes | None:
    """Called for each request, before pymodbus answers it from `table`."""
    if function == READ_DISCRETE_INPUTS:
        table[0] = _packed(astuple(handshake.outputs)[:DISCRETE_INPUTS])
    elif function == READ_INPUT_REGISTERS:
        table[: INPUT.size // 2] = _words(INPUT.pack(*astuple(handshake.outputs)[DISCRETE_INPUTS:]))
    elif function in COIL_FUNCTIONS:
        table[0] = _packed(astuple(handshake.inputs)[: len(COILS)])
        if written:  # a PLC may write a whole byte of coils
            handshake.write(**dict(zip(COILS[address:], map(bool, written))))
    else:
        words = _words(HOLDING.pack(handshake.inputs.next_product, handshake.inputs.next_part))
        table[: len(words)] = words
        if written:
            words[address : address + len(written)] = written
            product, part = HOLDING.unpack(struct.pack(f">{len(words)}H", *words))
            handshake.write(next_product=product, next_part=part)
    return None


@asynccontextmanager
async def serve_modbus(handshake: Handshake, where: Listener) -> AsyncIterator[str]:
    """Answers any unit id. Yields the address that it listens on."""
    coils, inputs = ([SimData(0, values=[False] * 16, datatype=DataType.BITS)] for _ in range(2))
    holding, registers = ([SimData(0, count=kind.size // 2, datatype=DataType.REGISTERS)] for kind in (HOLDING, INPUT))
    device = SimDevice(0, (coils, inputs, holding, registers), action=partial(_exchange, handshake))
    server = ModbusTcpServer(device, address=(where.host, where.port))
    try:
        await server.serve_forever(background=True)
    except RuntimeError:
        raise FlawkitError(f"Modbus cannot listen on {where}: the port is taken, or needs more rights.") from None
    try:
        yield str(where.model_copy(update={"port": server.transport.sockets[0].getsockname()[1]}))  # type: ignore[attr-defined]
    finally:
        await server.shutdown()
