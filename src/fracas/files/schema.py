"""The JSON Schema of encounter files, for editors. It is made from the systems' own forms."""

from collections.abc import Sequence
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from fracas.engine.model.encounter import FILE_VERSION, Heading
from fracas.engine.model.registry import find_system, load_systems
from fracas.engine.model.roster import CommonFields

_LINE = {"type": "string", "description": "A stat line, in place of the sheet's fields."}


class _ForToml(GenerateJsonSchema):
    """TOML has no null, and editors show a field's description rather than a made-up title."""

    def nullable_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def function_before_schema(self, schema: Any) -> dict[str, Any]:
        """A list with its own reader also takes one word."""
        inner = super().function_before_schema(schema)
        words = inner.get("type") == "array" and inner["items"].get("type") == "string"
        return inner | {"type": ["array", "string"]} if words else inner

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _standard(node: Any) -> Any:
    """Without null defaults, and with our `suggestions` as the `examples` that editors offer."""
    if isinstance(node, list):
        return [_standard(item) for item in node]
    if not isinstance(node, dict):
        return node
    table = {key: _standard(value) for key, value in node.items() if value is not None}
    if isinstance(table.get("suggestions"), list):
        usual, kind = table.pop("suggestions"), table.get("type")
        if kind in ("string", "array"):
            (table["items"] if kind == "array" else table)["examples"] = usual
    return table


def encounter_schema(ids: Sequence[str] = ()) -> dict[str, Any]:
    """It covers these systems, or all installed, in the spelling that Fracas itself writes."""
    systems = [find_system(name) for name in ids] or load_systems()[0]
    forms = [Heading, CommonFields, *(form for s in systems for form in (s.switches, s.sheet))]
    links, whole = models_json_schema(
        [(form, "validation") for form in dict.fromkeys(forms)],
        ref_template="#/definitions/{model}",
        schema_generator=_ForToml,
    )
    definitions = _standard(whole["$defs"])

    def name(form: Any) -> str:
        return str(links[form, "validation"]["$ref"].rpartition("/")[2])

    heading, common = definitions.pop(name(Heading)), definitions.pop(name(CommonFields))
    heading["properties"]["system"]["enum"] = [system.id for system in systems]
    heading["properties"]["version"]["maximum"] = FILE_VERSION
    for sheet in (definitions[name(form)] for form in {system.sheet for system in systems}):
        sheet["properties"] = common["properties"] | {"line": _LINE} | sheet["properties"]
        sheet["anyOf"] = [
            {"required": ["name", *sheet.get("required", [])]},
            {"required": ["line"]},
        ]
        sheet["required"] = ["side"]
    by_system = [
        {
            "if": {"properties": {"system": {"const": system.id}}, "required": ["system"]},
            "then": {
                "properties": {
                    "rules": links[system.switches, "validation"],
                    "fighter": {"items": links[system.sheet, "validation"]},
                }
            },
        }
        for system in systems
    ]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **heading,
        "title": "Fracas encounter",
        "allOf": by_system,
        "definitions": definitions,
    }
