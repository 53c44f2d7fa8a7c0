"""Files are written whole or not at all."""

import os
import secrets
from pathlib import Path

from fracas.engine.errors import FracasError


def write_whole(
    path: str | os.PathLike[str], content: str | bytes, *, private: bool = False
) -> None:
    """Replace the file in one step. Text is UTF-8. Only its owner may read a `private` one."""
    data = content.encode("utf-8") if isinstance(content, str) else content
    try:
        if Path(path).is_char_device() or Path(path).is_fifo():
            # Such as /dev/stdout: there is nothing to replace.
            Path(path).write_bytes(data)
        else:
            _replace(Path(path).resolve(), data, private)
    except OSError as error:
        raise FracasError(f"Cannot save to {path}: {error.strerror}.") from None


def _replace(target: Path, data: bytes, private: bool) -> None:
    spare = target.with_name(f".fracas-{secrets.token_hex(4)}.tmp")
    mode = 0o600 if private else target.stat().st_mode & 0o777 if target.exists() else 0o666
    try:
        with open(spare, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        spare.replace(target)
    finally:
        spare.unlink(missing_ok=True)
