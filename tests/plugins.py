"""A fresh copy of the tutorial's game, to change and then install."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from fracas import lab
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
    # One that was first imported later would keep the stand-ins for good.
    for name in lab.__all__:
        getattr(lab, name)
    find, ids = registry.find_system, registry.system_ids
    stand_ins = {
        "find_system": (find, lambda id: system if id == system.id else find(id)),
        "system_ids": (ids, lambda: [*ids(), system.id]),
    }
    for module in [one for name, one in sys.modules.items() if name.startswith("fracas")]:
        for name, (usual, stand_in) in stand_ins.items():
            if vars(module).get(name) is usual:
                monkeypatch.setattr(module, name, stand_in)
