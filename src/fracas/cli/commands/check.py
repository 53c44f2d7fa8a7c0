"""`fracas check`."""

from fracas.cli.options import (
    EncounterArgument,
    JsonOption,
    RuleOption,
    VariantOption,
    load_encounter,
    print_json,
)


def check(
    source: EncounterArgument,
    rule: RuleOption = None,
    variant: VariantOption = None,
    json: JsonOption = False,
) -> None:
    """Check an encounter, and show it as Fracas reads it."""
    from fracas.cli.terminal.board import draw_board
    from fracas.cli.terminal.screen import Screen
    from fracas.cli.terminal.story import sides_of, tell_opening, tell_warnings
    from fracas.engine.model.sayings import counted
    from fracas.files.encounters import naming

    encounter = load_encounter(source, rule, variant)
    system, switches = encounter.system, encounter.data()["rules"]
    with naming(source):
        # Only a deal shows whether the fixed hands and draws are there to be had.
        dealt = encounter.start(seed=0).view(log=False)["fighters"]
        fighters = encounter.start(seed=0, manual=True).view(log=False)["fighters"]
    if json:
        heading = {"ok": True, "system": system.id, "title": encounter.title}
        parts = {"sides": sides_of(encounter), "rules": switches, "warnings": encounter.warnings()}
        variant_parts = {"variant": encounter.variant, "differences": encounter.differences()}
        print_json(heading | parts | variant_parts)
        return

    screen = Screen()
    tell_opening(screen, encounter)
    if changed := encounter.differences():
        screen.say("; ".join(changed), lead=f"{encounter.variant or 'Switches'}: ")
    screen.say()
    meters = [gauge.key for gauge in system.gauges if gauge.kind == "meter"]
    for name, seen in fighters.items():
        # What the opening deal or rolls decide is not known yet.
        for key in seen.keys() - {"side", "status", "full"}:
            if seen[key] != dealt[name].get(key):
                seen[key] = "rolled" if key in meters and not seen["full"].get(key) else None
    draw_board(screen, fighters, system.gauges)
    screen.say()
    tell_warnings(screen, encounter)
    size = f"{counted(len(fighters), 'fighter')} on {counted(len(encounter.sides), 'side')}"
    screen.say(f"{source} is ready to play: {size}.", "green")
