"""What `scripts/run` does: install Fracas into `.venv-run` when it has changed, and run it."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import environments as setup

ENVIRONMENT = setup.ROOT / ".venv-run"


def install(stamp: str) -> None:
    setup.make_environment(ENVIRONMENT)
    setup.say("Installing the libraries ...")
    with ThreadPoolExecutor() as beside:
        libraries = beside.submit(setup.pip_install, ENVIRONMENT, *setup.dependencies())
        wheel = setup.wheel(ENVIRONMENT)
        libraries.result()
    setup.pip_install(ENVIRONMENT, "--no-deps", "--force-reinstall", wheel)
    setup.mark_current(ENVIRONMENT, stamp)
    setup.say("Ready.")


def main() -> None:
    stamp = setup.source_fingerprint()
    if not setup.is_current(ENVIRONMENT, stamp):
        install(stamp)
    command = [str(setup.program(ENVIRONMENT, "fracas")), *(sys.argv[1:] or ["serve"])]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
