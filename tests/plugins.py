"""A fresh copy of the tutorial's game, to change and then install."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from fracas.engine.model import registry

TUTORIAL = Path(__file__).parents[1] / "tutorial"


def load_plugin(monkeypatch, name="joust"):
    spec = spec_from_file_location(name, TUTORIAL / name / "__init__.py")
    module = module_from_spec(spec)
    monkeypatch.setitem(sys.modules, name, module)
    spec.loader.exec_module(module)
    return module


def install(monkeypatch, system):
    """Every module that looks systems up by id finds this one too."""
    usual = registry.find_system
    for module in list(sys.modules.values()):
        if (
            getattr(module, "__name__", "").startswith("fracas")
            and vars(module).get("find_system") is usual
        ):
            monkeypatch.setattr(
                module, "find_system", lambda id: system if id == system.id else usual(id)
            )
