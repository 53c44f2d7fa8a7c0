"""What the author of another system is promised."""

from dataclasses import fields
from pathlib import Path

from plugins import install, load_plugin

from fracas import Encounter, kit
from fracas.testing import check_fight

PAGE = Path(__file__).parents[2] / "docs" / "writing-a-system.md"


def test_the_page_lists_every_optional_field():
    page = PAGE.read_text(encoding="utf-8")
    optional = [f.name for f in fields(kit.System) if f.default is not f.default_factory]
    assert optional
    assert [name for name in optional if f"\n| `{name}` |" not in page] == []


def test_a_plugin_replaces_one_rule_of_a_built_in_game(monkeypatch):
    install(monkeypatch, load_plugin(monkeypatch, "last_stand").SYSTEM)
    fighters = [
        {"name": "Ann", "side": "a", "hd": "1", "hp": 5, "hand": "10S", "rolls": [6, 6]},
        {"name": "Bo", "side": "b", "hd": "1", "hp": 5, "hand": "", "rolls": [1]},
    ]
    for system, left in (("odnd", 0), ("last-stand", 1)):
        fight = Encounter({"system": system, "fighter": fighters}).start(1)
        fight.play("Ann", "attack Bo 10S")
        assert fight.view()["fighters"]["Bo"]["hp"] == left
    check_fight(fight.encounter, 1)
