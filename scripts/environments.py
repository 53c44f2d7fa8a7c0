"""Makes the virtual environments and the wheel that the scripts need, and reuses them."""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "constraints.txt"
_PACKAGING = ["pyproject.toml", "setup.py", "README.md", "LICENSE"]
_LEFT_OUT = shutil.ignore_patterns("__pycache__", "*.egg-info")


def say(text: str) -> None:
    print(f"[fracas] {text}", file=sys.stderr, flush=True)


def run(*command: str | Path, env: dict[str, str] | None = None) -> None:
    """Run a set-up step. Its output is shown only if it fails, and never on standard output."""
    done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, env=env)
    if done.returncode:
        sys.stderr.buffer.write((done.stdout + done.stderr)[-4000:])
        sys.exit(f"[fracas] This step failed: {' '.join(map(str, command))}")


def program(environment: Path, name: str = "python") -> Path:
    return environment / ("Scripts" if os.name == "nt" else "bin") / name


def pip_install(environment: Path, *what: str | Path) -> None:
    run(program(environment), "-m", "pip", "install", "--constraint", PINS, *what)


def make_environment(environment: Path) -> None:
    """Make it, unless one that works is there."""
    try:
        probe = [str(program(environment)), "-m", "pip", "--version"]
        if subprocess.run(probe, capture_output=True).returncode == 0:
            return
    except OSError:
        pass
    say(f"Making a virtual environment in {environment.name} ...")
    if subprocess.run([sys.executable, "-m", "venv", "--clear", environment]).returncode:
        sys.exit("[fracas] Python's venv module failed. On Debian or Ubuntu, install python3-venv.")


def fingerprint(paths: Iterable[Path], *more: str) -> str:
    digest = hashlib.sha256(repr((sys.version, str(ROOT), more)).encode())
    for path in paths:
        digest.update(str(path).encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _sources() -> list[Path]:
    source = (ROOT / "src" / "fracas").rglob("*")
    return sorted(path for path in source if path.is_file() and "__pycache__" not in path.parts)


def source_fingerprint() -> str:
    return fingerprint(_sources(), code_fingerprint())


def code_fingerprint() -> str:
    """It changes with anything that needs a new compile, a new C compiler included."""
    code = [path for path in _sources() if path.suffix in (".py", ".h")]
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl").split()[0]
    build = str(shutil.which(compiler)), os.environ.get("FRACAS_BUILD", "")
    paths = [ROOT / "pyproject.toml", ROOT / "setup.py", PINS, *code]
    return fingerprint(paths, *build, *map(str, _sources()))


def is_current(environment: Path, stamp: str) -> bool:
    file = environment / "fracas-stamp"
    return file.is_file() and file.read_text(encoding="ascii") == stamp


def mark_current(environment: Path, stamp: str) -> None:
    (environment / "fracas-stamp").write_text(stamp, encoding="ascii")


def built_wheel() -> Path | None:
    return next((ROOT / "build" / "wheels" / code_fingerprint()).glob("*.whl"), None)


def wheel(environment: Path) -> Path:
    """The wheel of the code as it stands: compiled, wherever a C compiler works."""
    if (built := built_wheel()) is not None:
        return built
    say("Compiling the engine and the rules: a few minutes, this once ...")
    wheels = ROOT / "build" / "wheels"
    folder = wheels / code_fingerprint()
    shutil.rmtree(wheels, ignore_errors=True)
    # A copy, so that nothing left from an earlier build gets in.
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(ROOT / "src", Path(copy, "src"), ignore=_LEFT_OUT)
        for name in _PACKAGING:
            shutil.copy(ROOT / name, copy)
        run(program(environment), "-m", "pip", "wheel", "--no-deps", "-w", folder, copy)
    return next(folder.glob("*.whl"))


def unpack(built: Path, folder: Path) -> None:
    """Put the wheel's package into `folder` in one step, with the checkout's pages and data."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as aside, ZipFile(built) as archive:
        archive.extractall(aside)
        package = Path(aside, "fracas")
        shutil.copytree(ROOT / "src" / "fracas", package, ignore=_LEFT_OUT, dirs_exist_ok=True)
        if (folder / "fracas").exists():
            (folder / "fracas").rename(Path(aside, "stale"))
        package.rename(folder / "fracas")


def development() -> Path:
    """`.venv`: an editable, plain install with every tool for checking it."""
    environment = ROOT / ".venv"
    stamp = fingerprint([ROOT / "pyproject.toml", PINS])
    if not is_current(environment, stamp):
        make_environment(environment)
        say("Installing the libraries and the test tools: a minute or two ...")
        pip_install(environment, "--editable", f"{ROOT}[dev]")
        mark_current(environment, stamp)
    return environment


if __name__ == "__main__":
    development()
