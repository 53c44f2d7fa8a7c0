"""Compiles the engine's loop, the rules and the bots with mypyc where a C compiler works.

FRACAS_BUILD=plain skips that, and FRACAS_BUILD=compiled makes a failure an error. An editable
install is always plain, so that no stale binary hides an edit.
"""

import os
import re
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src/fracas")
ENGINE = (
    "cards chance events fighter game leanings luck menu moves piles redeal rule sealing steps "
    "stream values window"
)
COMPILED = [
    *(f"engine/core/{name}.py" for name in ENGINE.split()),
    "bots/*_bot.py",
    "bots/advice/playouts.py",
    "lab/running/bulk.py",
    "lab/running/positions.py",
    "systems/**/rules/**/*.py",
    "systems/**/tactics.py",
    "systems/**/duelling.py",
    "systems/**/holdings.py",
    "systems/**/looks.py",
]
# What the C compiler cannot tell about a function, and the names that mypyc gives such functions.
HINTS = {
    "ONCE": r"CPyDef_\w+___top_level__",
    "SELDOM": r"CPyPy_\w+",
    "INLINED": r"CPyDef_\w*(cards___\w*(count|counts|lowest|highest|rank)|moves___among"
    r"|leanings___\w*(within|look|rows?|two|leaning|odds|choose)"
    r"|values___\w+|Stream___below|stream____mix|Menu___add"
    r"|Tactician___(best|least|short_of|attack)|StaircaseRules___(value|worth_at_least|number_at)"
    r"|Gunslinger___(shoots|knack)"
    r"|duelling___\w*(shots|arm|edge|western|room|wait|play|attacks|fire|for)"
    r"|looks___\w+|to_hit___(apart|needed)"
    r"|Window___(size|pick|hand|seen|foes|standing)|Offer___allows"
    r"|Game___(tell|cite|hand|deck|discards|sees|standing|foes|note_outcome|forget_outcomes))",
}
# Calls into Python are direct. A wide load stalls on the narrow stores just before it. And mypyc's
# checks make a short function look long, so the limits on inlining are raised.
LINUX_FLAGS = (
    "-fno-plt -fno-tree-vectorize "
    "-finline-limit=2000 --param=inline-unit-growth=200 --param=large-function-growth=400"
)
BUILD = os.environ.get("FRACAS_BUILD", "")


def compiler_works() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(probe)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception:
            return False
    return True


def take_shortcuts(generated: Path) -> None:
    last_include = '#include "__native_internal_core.h"\n'
    shortcuts = (SOURCE / "engine/core/shortcuts.h").read_text(encoding="utf-8")
    code = generated.read_text(encoding="utf-8")
    for hint, names in HINTS.items():
        code = re.sub(rf"(?m)^(?=\w+ \*?{names}\(.*\{{$)", f"{hint} ", code)
    generated.write_text(code.replace(last_include, last_include + shortcuts, 1), encoding="utf-8")


def extensions() -> list[Any]:
    building = "bdist_wheel" in sys.argv or "build_ext" in sys.argv
    if BUILD == "plain" or not building:
        return []
    if BUILD != "compiled" and not compiler_works():
        print("No working C compiler was found: installing Fracas as plain Python.")
        return []
    from mypyc.build import mypycify

    paths = {path for pattern in COMPILED for path in SOURCE.glob(pattern)}
    modules = sorted(str(path) for path in paths if path.name != "__init__.py")
    # The build has none of our dependencies, and needs none of their types.
    options = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    built = mypycify([*options, *modules], opt_level="3", debug_level="0", group_name="fracas.core")
    if sys.platform == "linux":
        built[0].extra_compile_args = [*built[0].extra_compile_args, *LINUX_FLAGS.split()]
    if sys.platform != "win32" and not sysconfig.get_config_var("Py_GIL_DISABLED"):
        take_shortcuts(Path(next(iter(built[0].sources))))
    return built


# The modules' little loaders compile beside the one big file.
setup(ext_modules=extensions(), options={"build_ext": {"parallel": str(os.cpu_count() or 1)}})
