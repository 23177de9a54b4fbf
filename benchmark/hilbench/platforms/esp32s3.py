"""The ESP32-S3-BOX-3 with ESP-IDF."""

import re
from collections.abc import Sequence
from pathlib import Path

from hilbench import sandbox
from hilbench.c_source import ANY_INCLUDE, definition, holding
from hilbench.errors import Undecided
from hilbench.findings import Finding
from hilbench.parts import Part, Role
from hilbench.platforms import hosted
from hilbench.platforms.base import Image, Platform, Project
from hilbench.platforms.espidf import sdk, simulation
from hilbench.platforms.espidf.project import VERSION, assemble
from hilbench.platforms.real_sdk import for_simulator
from hilbench.wiring import Board, Pin, Wiring

# The dock's GPIOs. Those of the console UART (43, 44) and of USB (19, 20) are handed out last.
_GPIOS = (10, 11, 12, 13, 14, 21, 38, 39, 40, 41, 42, 9, 43, 44, 19, 20)
_ADC_CHANNELS = 10
_ADC_GPIOS = range(1, 1 + 2 * _ADC_CHANNELS)


def _pin(gpio: int) -> Pin:
    # The GPIO matrix routes every digital peripheral to every pin.
    return Pin(gpio, frozenset(Role) - (set() if gpio in _ADC_GPIOS else {Role.ANALOG}))


class Esp32s3(Platform):
    name = "esp32s3"
    framework = "espidf"
    suffix = ".c"
    entry_point = re.compile(holding(ANY_INCLUDE, definition("app_main")))
    board = Board("ESP32-S3-BOX-3", 3.3, {str(gpio): _pin(gpio) for gpio in _GPIOS})

    def facts(self, wiring: Wiring, libraries: Sequence[str]) -> str:
        return (
            f"The board is an {self.board.title} (ESP32-S3, 3.3 V logic). The firmware is one C "
            f"file, main/main.c, that defines app_main. It is built with ESP-IDF v{VERSION} for "
            "the target esp32s3, with the default sdkconfig. Every component that comes with "
            "ESP-IDF is available, and no other is. Standard output and the log go to the serial "
            "console."
        )

    def connection(self, wiring: Wiring, part: Part) -> str:
        def reach(terminal: str, role: Role) -> str:
            gpio = wiring.number(part.signal(terminal))
            pin = f"GPIO {gpio}"
            if role is Role.ANALOG:
                unit, channel = divmod(_ADC_GPIOS.index(gpio), _ADC_CHANNELS)
                pin += f" (ADC{unit + 1} channel {channel})"
            return f"{terminal.upper()} on {pin}" if terminal else pin

        return ", ".join(reach(*item) for item in part.terminals().items())

    def pin_token(self, wiring: Wiring, signal: str) -> str:
        return wiring.pins[signal]

    def scaffold(
        self, source: str, wiring: Wiring, libraries: Sequence[str], folder: Path
    ) -> Project:
        return Project(folder, assemble(source, folder), wiring)

    def build(self, project: Project, folder: Path, *, simulated: bool) -> Image:
        real = sdk.installed()
        if real is None:
            if not simulated:
                lack = sdk.probe(required=True)
                raise Undecided(f"ESP-IDF is needed ({lack.detail}): {lack.mend}")
            return simulation.build(project.source, folder)
        image = real.build(project.source, folder)
        if not simulated:
            return image
        return for_simulator(image, lambda: simulation.build(project.source, folder))

    def probe(self, *, simulated: bool) -> list[Finding]:
        tools = hosted.probe(simulation.face) if simulated else [sandbox.probe()]
        return [*tools, sdk.probe(required=not simulated)]


PLATFORM = Esp32s3()
