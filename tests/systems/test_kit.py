"""What the author of another system is promised."""

from dataclasses import fields
from pathlib import Path

from fracas import kit

PAGE = Path(__file__).parents[2] / "docs" / "writing-a-system.md"


def test_the_page_lists_every_optional_field():
    page = PAGE.read_text(encoding="utf-8")
    optional = [f.name for f in fields(kit.System) if f.default is not f.default_factory]
    assert optional
    assert [name for name in optional if f"\n| `{name}` |" not in page] == []
