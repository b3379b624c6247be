"""Undo and redo in a window, which asks first when more would go than the GM expects."""

from collections.abc import Callable, Collection

from PySide6.QtWidgets import QMessageBox, QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.documents.undo import Plan
from desktop_app.core.base.text import phrase, tr
from desktop_app.ui.widgets.dialogs import accepted, message_box
from desktop_app.ui.widgets.notices import Offer, notify, refusals_shown
from desktop_app.ui.widgets.rich import unmnemonic

_LISTED = 8


def travel(
    window: QWidget, campaign: Campaign, shown: Collection[str], *, forward: bool, roster: bool = False
) -> Plan | None:
    """Undo or redo for the documents on show, and say so. Returns what was done, if anything."""
    with refusals_shown(window):
        if plan := campaign.history.plan(shown, forward=forward, roster=roster):
            # A deletion or an import must not bar the way to the page's own earlier changes.
            own = campaign.history.plan(shown, forward=forward) if roster and plan.is_far else None
            return _carry_out(window, campaign, plan, own if own and own.steps != plan.steps else None)
    return None


def undo_offer(window: QWidget, campaign: Campaign, then: Callable[[Plan], None] | None = None) -> Offer:
    """A notice's button that takes back the step that was just made."""
    step = campaign.history.last_step

    def undo() -> None:
        with refusals_shown(window):
            if (plan := _carry_out(window, campaign, campaign.history.plan_for(step))) and then:
                then(plan)

    return tr("Undo"), undo


def _carry_out(window: QWidget, campaign: Campaign, plan: Plan, instead: Plan | None = None) -> Plan | None:
    if plan.needs_asking:
        verb = tr("Redo it") if plan.forward else tr("Undo it")
        box = message_box(window, tr("Redo") if plan.forward else tr("Undo"), _question(campaign, plan))
        yes, other = box.addButton(verb, QMessageBox.ButtonRole.AcceptRole), None
        if instead:
            offer = phrase("Redo “{step}” instead") if plan.forward else phrase("Undo “{step}” instead")
            other = box.addButton(
                unmnemonic(str(offer.fill(step=instead.action))), QMessageBox.ButtonRole.ActionRole
            )
        box.setDefaultButton(box.addButton(tr("Leave it"), QMessageBox.ButtonRole.RejectRole))
        accepted(box)
        if box.clickedButton() is not yes:
            return _carry_out(window, campaign, instead) if instead and box.clickedButton() is other else None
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
