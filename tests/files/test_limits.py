import json
import re
from pathlib import Path

import pytest

import fracas
from fracas.engine import limits
from fracas.engine.history.records import FORMAT
from fracas.files.records import read_record
from fracas.importing.rosters import read_roster

PAGE = Path(__file__).parents[2] / "docs" / "limits.md"


def test_the_manual_states_every_limit():
    rows = re.findall(r"(?m)\| ([\d,]+) \| `(\w+)` \|$", PAGE.read_text(encoding="utf-8"))
    stated = {name: int(most.replace(",", "")) for most, name in rows}
    assert stated == {name: most for name, most in vars(limits).items() if name.isupper()}


@pytest.mark.parametrize(
    ("line", "most", "cause"),
    [("[[fighter]]\n", limits.TOML_BYTES, "1 MB"), ("Orc\n", limits.FILE_BYTES, "5 MB")],
)
def test_a_roster_that_is_too_big_is_refused_unread(line, most, cause):
    with pytest.raises(fracas.FracasError, match=f"too big.*{cause}"):
        read_roster(line * (most // len(line) + 1), "odnd")


@pytest.mark.parametrize("part", [{"history": [0] * 101}, {"other": [[]] * 501}])
def test_a_record_that_is_too_long_is_refused_as_it_is_read(part, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_ENTRIES", 100)
    file = tmp_path / "fight.json"
    file.write_text(json.dumps({"format": FORMAT, **part}), encoding="utf-8")
    with pytest.raises(fracas.FracasError, match="holds at most"):
        read_record(file)
