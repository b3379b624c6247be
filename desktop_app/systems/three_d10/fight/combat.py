"""The pass, as the shared fight sees it. The odds need numpy, so they are imported at their first use."""

from functools import partial

from desktop_app.core.base.round_names import PASSES
from desktop_app.core.base.text import Label, phrase
from desktop_app.core.dice.chances import Odds
from desktop_app.core.dice.table import Key, Table
from desktop_app.core.fight.combat import PLANNED, TACTIC_NAMES, Combat, Tactic, Vitality
from desktop_app.systems.three_d10.dice import PURPOSES, script_dice
from desktop_app.systems.three_d10.fight import planning, row, tactics
from desktop_app.systems.three_d10.fight.brawl import follow_scene
from desktop_app.systems.three_d10.fight.declare import form, legality
from desktop_app.systems.three_d10.fight.effects import EFFECTS
from desktop_app.systems.three_d10.fight.resolve import instants, opening
from desktop_app.systems.three_d10.fight.scores import rolled_scores
from desktop_app.systems.three_d10.fight.state import Declaration, Fight, Fighter, Scene, Status, Turn
from desktop_app.systems.three_d10.fight.tactics import STYLES, Style
from desktop_app.systems.three_d10.house_rules import Rules
from desktop_app.systems.three_d10.names import CONDITIONS, DAMAGE, SCORE_NAMES
from desktop_app.systems.three_d10.sheet import LEFT_OUT, Sheet

BEST_REPLY = "best_reply"


def _by_style(style: Style, fight: Fight, fighter: Fighter) -> Declaration:
    declaration = tactics.choose(style, fight, fighter)
    return _with_own_special(fight, fighter, declaration) if fighter.sheet.own_specials else declaration


def _by_plan(fight: Fight, fighter: Fighter) -> Declaration:
    sheet = fighter.sheet
    style = tactics.style_of(sheet.interned, not fighter.tactic)
    declaration = tactics.keep_to(style, fight, fighter)
    if sheet.own_specials and fighter.tactic and (not sheet.plan or sheet.plan.special == LEFT_OUT):
        better = _with_own_special(fight, fighter, declaration)
        return better if style.defence in (None, better.defence) else declaration
    return declaration


def _with_own_special(fight: Fight, fighter: Fighter, declaration: Declaration) -> Declaration:
    if not fight.rules.specials:
        return declaration
    from desktop_app.systems.three_d10.fight.odds import best_reply

    return best_reply.with_own_special(fight, fighter, declaration)


def _best_reply(fight: Fight, fighter: Fighter) -> Declaration:
    from desktop_app.systems.three_d10.fight.odds import best_reply

    return best_reply.choose(fight, fighter)


def _vitality(sheet: Sheet, rules: Rules) -> Vitality:
    return Vitality(sheet.stats.health, rules.wound_levels)


def _refit(status: Status, sheet: Sheet, _rules: Rules) -> Status:
    return status if status.weapon < len(sheet.weapons) else status._replace(weapon=0)


def _report(fight: Fight, fighter: Fighter) -> dict[str, int]:
    return {key: score.value for key, score in rolled_scores(fight, fighter).items()}


def _odds(fight: Fight, fighter: Fighter) -> Odds | None:
    from desktop_app.systems.three_d10.fight.odds import panel

    return panel.odds(COMBAT, fight, fighter)


def _choice_odds(fight: Fight, known: Table, key: Key) -> Label | None:
    from desktop_app.systems.three_d10.fight.odds import pushing

    return pushing.choice_odds(COMBAT, fight, known, key)


def _duel_odds(fight: Fight) -> dict[str, dict[str, float]]:
    from desktop_app.systems.three_d10.fight.odds import panel

    return panel.duel_odds(fight)


COMBAT: Combat[Fight, Fighter, Sheet, Status, Declaration, Scene, Rules] = Combat(
    rounds=PASSES,
    scene=Scene,
    status=Status,
    declaration=Declaration,
    turn=Turn,
    conditions=CONDITIONS,
    effects=EFFECTS,
    scores={**SCORE_NAMES, DAMAGE: phrase("Damage")},
    purposes=PURPOSES,
    tactics={
        **{key: Tactic(TACTIC_NAMES[key], partial(_by_style, style)) for key, style in STYLES.items()},
        PLANNED: Tactic(TACTIC_NAMES[PLANNED], _by_plan),
        BEST_REPLY: Tactic(phrase("Best reply"), _best_reply),
    },
    plans=planning.plans,
    plan_form=planning.plan_form,
    plan_behind=planning.plan_behind,
    faults=legality.faults,
    make_legal=legality.make_legal,
    with_item=legality.with_item,
    rearm=instants.rearm,
    enter=opening.enter,
    act=instants.act,
    close=instants.close,
    settle=instants.settle,
    declaration_form=form.declaration_form,
    amend=form.amend,
    caption=row.caption,
    intent=row.intent,
    badges=row.badges,
    follow_scene=follow_scene,
    scene_form=row.scene_form,
    status_form=row.status_form,
    script_dice=script_dice,
    vitality=_vitality,
    refit=_refit,
    report=_report,
    odds=_odds,
    choice_odds=_choice_odds,
    duel_odds=_duel_odds,
)
