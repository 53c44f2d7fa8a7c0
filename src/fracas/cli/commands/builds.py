from typing import TYPE_CHECKING

from fracas import lab
from fracas.cli.lab_command import lab_command, load_subject
from fracas.cli.lab_options import BotOption, FightsOption, SubjectArgument, read_bots
from fracas.cli.options import RuleOption, SeedOption, VariantOption

if TYPE_CHECKING:
    from fracas.lab.running.jobs import How


@lab_command
def builds(
    how: "How",
    subject: SubjectArgument,
    fights: FightsOption = None,
    seed: SeedOption = None,
    bot: BotOption = None,
    rule: RuleOption = None,
    variant: VariantOption = None,
) -> "lab.Report":
    """Set a system's starting builds against each other."""
    found, rules = load_subject(subject, rule, variant)
    return lab.builds(found, rules=rules, fights=fights, seed=seed, bots=read_bots(bot), **how)
