"""What `scripts/test` does: set up, then run the tests on the plain and the compiled build."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import environments as setup

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
WHERE_PLAYWRIGHT_PUT_IT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def find_or_install_chromium(environment: Path) -> None:
    if os.environ.get("FRACAS_CHROMIUM") or any(map(shutil.which, BROWSERS)):
        return
    setup.say("Installing Chromium for the browser tests ...")
    if shutil.which("apt-get") and os.geteuid() == 0:
        setup.run("apt-get", "update")
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        setup.run("apt-get", "install", "-y", "chromium", "fonts-dejavu-core", env=quiet)
    elif subprocess.call([setup.program(environment), "-m", "playwright", "install", "chromium"]):
        setup.say("Chromium could not be installed. Install it, or name it in FRACAS_CHROMIUM.")
    else:
        asking = [str(setup.program(environment)), "-c", WHERE_PLAYWRIGHT_PUT_IT]
        os.environ["FRACAS_CHROMIUM"] = subprocess.check_output(asking, text=True).strip()


def pytest(environment: Path, *arguments: str, **variables: str) -> int:
    command = [str(setup.program(environment)), "-m", "pytest", *arguments]
    return subprocess.call(command, cwd=setup.ROOT, env=os.environ | variables)


def main() -> int:
    environment = setup.development()
    find_or_install_chromium(environment)
    if sys.argv[1:]:
        return pytest(environment, *sys.argv[1:])
    with ThreadPoolExecutor() as beside:
        building = beside.submit(setup.wheel, environment)
        setup.say("Testing the plain build, with coverage ...")
        plain = pytest(environment, "-n", "auto", "--ignore=tests/browser", "--cov")
        wheel = building.result()
    built = setup.ROOT / "build" / "installed"
    setup.unpack(wheel, built)
    build = "plain Python" if wheel.name.endswith("none-any.whl") else "compiled"
    setup.say(f"Testing the wheel ({build}), in the browser too ...")
    variables = {"PYTHONPATH": str(built), "FRACAS_EXPECTED_BUILD": build}
    return pytest(environment, "-n", "auto", "--dist=loadfile", **variables) or plain


if __name__ == "__main__":
    sys.exit(main())
