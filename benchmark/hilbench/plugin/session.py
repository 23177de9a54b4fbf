"""Give a pytest process its parts: the desk, the items, or both."""

import pytest

from hilbench.errors import UsageError
from hilbench.plugin.channel import RemoteDesk, unpack
from hilbench.plugin.items import Items
from hilbench.plugin.reports import Reports, WorkerReports
from hilbench.sweep.offer import Need, make_offer
from hilbench.sweep.settings import Settings


def activate(config: pytest.Config) -> None:
    if given := getattr(config, "workerinput", {}).get("hilbench"):
        settings = Settings.model_validate_json(given["settings"])
        attempts = unpack(given["attempts"])
        desk = RemoteDesk(given["channel"])
        if wanted := {rig: Need.model_validate(need) for rig, need in given["needs"].items()}:
            desk.offer(make_offer(wanted, settings.addresses))
        config.pluginmanager.register(Items(settings, attempts, lambda: desk, given["known"]))
        config.pluginmanager.register(WorkerReports(config))
        return
    if config.option.file_or_dir:
        if "=" in (word := config.option.file_or_dir[0]):
            raise pytest.UsageError(f"each key needs its own --set: --set {word}")
        raise pytest.UsageError("--rig takes no test paths. Select with -k or --set tasks=...")
    # Workers have no use for Hydra or pandas, which are slow to import.
    from hilbench.plugin.controller import Controller
    from hilbench.sweep.config import compose_settings

    try:
        if composed := config.getoption("hilbench_settings"):
            settings = Settings.model_validate_json(composed)
        else:
            settings = compose_settings([f"rig=[{config.option.rig}]", *config.option.overrides])
        controller = Controller(config, settings, is_command=bool(composed))
    except UsageError as error:
        raise pytest.UsageError(str(error)) from error
    config.pluginmanager.register(controller)
    config.pluginmanager.register(Reports(config, shown=not composed))
    items = Items(settings, controller.attempts, controller.open_desk, controller.known)
    config.pluginmanager.register(items)
