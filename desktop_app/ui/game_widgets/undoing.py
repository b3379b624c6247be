"""Undo and redo in a window, which asks first when more would go than the GM expects."""

from collections.abc import Callable, Collection

from PySide6.QtWidgets import QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.documents.undo import Plan
from desktop_app.core.base.text import phrase, tr
from desktop_app.ui.widgets.dialogs import confirm
from desktop_app.ui.widgets.notices import Offer, notify, refusals_shown

_LISTED = 8


def travel(
    window: QWidget, campaign: Campaign, shown: Collection[str], *, forward: bool, roster: bool = False
) -> Plan | None:
    """Undo or redo for the documents on show, and say so. Returns what was done, if anything."""
    with refusals_shown(window):
        if plan := campaign.history.plan(shown, forward=forward, roster=roster):
            return _carry_out(window, campaign, plan)
    return None


def undo_offer(window: QWidget, campaign: Campaign, then: Callable[[Plan], None] | None = None) -> Offer:
    """A notice's button that takes back the step that was just made."""
    step = campaign.history.last_step

    def undo() -> None:
        with refusals_shown(window):
            if (plan := _carry_out(window, campaign, campaign.history.plan_for(step))) and then:
                then(plan)

    return tr("Undo"), undo


def _carry_out(window: QWidget, campaign: Campaign, plan: Plan) -> Plan | None:
    verb = tr("Redo") if plan.forward else tr("Undo")
    if plan.needs_asking and not confirm(window, verb, _question(campaign, plan), verb):
        return None
    campaign.history.carry_out(plan)
    done = phrase("Redone: {step}") if plan.forward else phrase("Undone: {step}")
    notify(window, done.fill(step=plan.action))
    return plan


def _question(campaign: Campaign, plan: Plan) -> str:
    history = campaign.history
    question = phrase("Redo “{step}”?") if plan.forward else phrase("Undo “{step}”?")
    lines = [str(question.fill(step=plan.action)), ""]
    lines.append(tr("This changes: {names}.", names=_some(history.names(plan.documents))))
    if plan.along:
        lines.append("")
        if plan.forward:
            lines.append(tr("It needs these earlier changes, which are redone too:"))
        else:
            lines.append(tr("These later changes depend on it, and are undone too:"))
        for step in plan.along[:_LISTED]:
            action, documents = history.describe(step, undone=plan.forward)
            lines.append(f"• {action} ({_some(history.names(documents))})")
        if len(plan.along) > _LISTED:
            lines.append(tr("and %n more", "", len(plan.along) - _LISTED))
    return "\n".join(lines)


def _some(names: list[str]) -> str:
    listed = ", ".join(names[:_LISTED])
    return f"{listed} {tr('and %n more', '', len(names) - _LISTED)}" if len(names) > _LISTED else listed
