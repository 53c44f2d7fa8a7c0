"""Where a fight is kept, and the care that it replaces nothing else."""

import os
import re
import shlex
import subprocess
from itertools import count
from pathlib import Path
from typing import Any

from fracas.engine.errors import BadRecord, FracasError
from fracas.engine.history.fight import Fight
from fracas.files.encounters import resume
from fracas.files.records import opens_like_json, read_record, write_record


def open_fight(path: str) -> tuple[Fight, dict[str, Any]]:
    """The fight in a record file, and the record."""
    record = read_record(path)
    try:
        return resume(record), record
    except BadRecord as error:
        raise BadRecord(f"{path}: {error}") from None


def is_record(source: str) -> bool:
    return opens_like_json(source) or source.casefold().endswith(".json")


class SaveFile:
    def __init__(self, path: Path, holds_fight: bool = False) -> None:
        self.path, self.holds_fight = path, holds_fight
        self._stamp = self._stamp_now()

    @classmethod
    def at(cls, path: Path, resumed: Path | None) -> "SaveFile":
        """A file that is new, empty, or the very record being played."""
        taken = path.is_file() and path.stat().st_size > 0
        if taken and not (resumed and path.samefile(resumed)):
            advice = "Choose another name"
            if opens_like_json(path):
                advice += f", or go on with that fight: fracas play {cls(path)}"
            raise FracasError(f"--save {path}: that file exists, and is left as it is. {advice}.")
        return cls(path, holds_fight=taken)

    @classmethod
    def fresh(cls, title: str) -> "SaveFile":
        """A new file in the user's data folder."""
        from platformdirs import user_data_path

        folder = user_data_path("fracas", appauthor=False) / "fights"
        stem = "-".join(re.findall("[a-z0-9]+", title.casefold())[:3])[:30] or "fight"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            paths = (folder / f"{stem}-{number}.json" for number in count(1))
            return cls(next(path for path in paths if _claimed(path)))
        except OSError as error:
            raise FracasError(
                f"Cannot save in {folder}: {error.strerror}. Name another place with --save FILE."
            ) from None

    def __str__(self) -> str:
        """The path, ready to paste into a shell."""
        if os.name == "nt":
            return subprocess.list2cmdline([self.path])
        home = Path(os.path.expanduser("~"))  # noqa: PTH111, as `Path.home` can raise
        if home.name and self.path.is_relative_to(home):
            return f"~/{shlex.quote(str(self.path.relative_to(home)))}"
        return shlex.quote(str(self.path))

    def write(self, record: str) -> None:
        if self._stamp_now() not in (self._stamp, None):
            raise FracasError(f"Something else has changed {self.path}, so it is left as it is.")
        write_record(self.path, record)
        self._stamp = self._stamp_now()

    def _stamp_now(self) -> tuple[int, int] | None:
        if not self.path.is_file():
            return None
        status = self.path.stat()
        return status.st_mtime_ns, status.st_size


def _claimed(path: Path) -> bool:
    try:
        path.touch(0o600, exist_ok=False)
    except FileExistsError:
        return False
    return True
