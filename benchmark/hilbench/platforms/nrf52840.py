"""The Arduino Nano 33 BLE Rev2 with Zephyr, as the nRF Connect SDK ships it."""

import re
from collections.abc import Sequence
from pathlib import Path

from hilbench import sandbox
from hilbench.c_source import ANY_INCLUDE, definition, holding
from hilbench.errors import Undecided
from hilbench.findings import Finding
from hilbench.parts import Part
from hilbench.platforms import hosted
from hilbench.platforms.base import Image, Platform, Project
from hilbench.platforms.real_sdk import for_simulator
from hilbench.platforms.zephyr import prompt, sdk, simulation
from hilbench.platforms.zephyr.layout import identifier, lay_out
from hilbench.platforms.zephyr.pins import BOARD
from hilbench.platforms.zephyr.project import assemble
from hilbench.wiring import Wiring


class Nrf52840(Platform):
    name = "nrf52840"
    framework = "zephyr"
    suffix = ".c"
    # Firmware may do without main, and start its threads statically.
    entry_point = re.compile(holding(ANY_INCLUDE, definition("main") + r"|\bK_THREAD_DEFINE\s*\("))
    board = BOARD

    def facts(self, wiring: Wiring, libraries: Sequence[str]) -> str:
        return prompt.facts(wiring)

    def connection(self, wiring: Wiring, part: Part) -> str:
        return prompt.connection(wiring, part)

    def pin_token(self, wiring: Wiring, signal: str) -> str:
        """An ADC channel's index, or else the alias of the signal's node or of its part's."""
        layout = lay_out(wiring)
        if signal in layout.adc:
            return str(layout.adc[signal])
        part = signal.partition(".")[0]
        return identifier(layout.lines.get(signal) or layout.bus_nodes.get(part, "i2c0"))

    def scaffold(
        self, source: str, wiring: Wiring, libraries: Sequence[str], folder: Path
    ) -> Project:
        return Project(folder, assemble(source, wiring, folder), wiring)

    def build(self, project: Project, folder: Path, *, simulated: bool) -> Image:
        real = sdk.installed()
        if real is None:
            if simulated:
                return simulation.build(project, folder)
            lack = sdk.probe(required=True)
            raise Undecided(f"{lack.name} is needed ({lack.detail}): {lack.mend}")
        image = real.build(project, folder)
        return (
            for_simulator(image, lambda: simulation.build(project, folder)) if simulated else image
        )

    def probe(self, *, simulated: bool) -> list[Finding]:
        tools = hosted.probe(simulation.face) if simulated else [sandbox.probe()]
        return [*tools, sdk.probe(required=not simulated)]


PLATFORM = Nrf52840()
