"""For each system, a `sheet(random)` that gives the battery odd fighters."""
