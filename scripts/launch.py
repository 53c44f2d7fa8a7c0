"""What `scripts/run` does: run Fracas at once, and compile it in the background.

`.venv-run` holds the checkout as plain Python. The compiled package is put ahead of it on the
path when it is ready, so every process that starts after that has it.
"""

import os
import shutil
import sqlite3
import subprocess
import sys

import environments as setup

ENVIRONMENT = setup.ROOT / ".venv-run"
COMPILED = ENVIRONMENT / "compiled"
LOG = ENVIRONMENT / "compiling.log"
_COMPILE = "--compile-only"
_LOCK: list[sqlite3.Connection] = []


def install() -> None:
    stamp = setup.fingerprint([setup.ROOT / "pyproject.toml", setup.PINS])
    if setup.is_current(ENVIRONMENT, stamp):
        return
    setup.make_environment(ENVIRONMENT)
    setup.say("Installing the libraries: about half a minute, this once ...")
    setup.pip_install(ENVIRONMENT, "--no-compile", "--editable", setup.ROOT)
    COMPILED.mkdir(exist_ok=True)
    # Python reads these files in the order of their names.
    packages = next(ENVIRONMENT.glob("[Ll]ib*/**/site-packages"))
    (packages / "0-fracas-compiled.pth").write_text(f"{COMPILED}\n", encoding="utf-8")
    setup.mark_current(ENVIRONMENT, stamp)


def compile_package() -> None:
    if not _is_alone():
        return
    if hasattr(os, "nice"):
        os.nice(10)
    stamp = setup.source_fingerprint()
    built = setup.wheel(ENVIRONMENT)
    if stamp == setup.source_fingerprint():
        setup.unpack(built, COMPILED)
        setup.mark_current(COMPILED, stamp)


def _is_alone() -> bool:
    """Take a lock that ends with this process, however it ends."""
    try:
        _LOCK.append(sqlite3.connect(ENVIRONMENT / "compiling.lock", timeout=0))
        _LOCK[0].execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        return False
    return True


def speed_up() -> None:
    stamp = setup.source_fingerprint()
    if setup.is_current(COMPILED, stamp):
        return
    if (built := setup.built_wheel()) is not None:
        setup.unpack(built, COMPILED)
        setup.mark_current(COMPILED, stamp)
        return
    shutil.rmtree(COMPILED / "fracas", ignore_errors=True)
    (COMPILED / "fracas-stamp").unlink(missing_ok=True)
    setup.say(
        "Starting on plain Python. The fast build is compiling in the background, and the bots "
        f"and the lab will take it up in a few minutes ({LOG.relative_to(setup.ROOT)})."
    )
    with LOG.open("a", encoding="utf-8") as log:
        subprocess.Popen(
            [sys.executable, __file__, _COMPILE],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )


def main() -> None:
    install()
    if sys.argv[1:] == [_COMPILE]:
        compile_package()
        return
    speed_up()
    command = [str(setup.program(ENVIRONMENT, "fracas")), *(sys.argv[1:] or ["serve"])]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
