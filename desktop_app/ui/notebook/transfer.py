"""Importing and exporting the notebook from the window."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from desktop_app.campaign import Campaign
from desktop_app.campaign.notebook.transfer import Imported, export_tree, import_staged, stage
from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import Label, tr
from desktop_app.exchange.notebook import survey
from desktop_app.ui.game_widgets.undoing import undo_offer
from desktop_app.ui.jobs import Cancelled
from desktop_app.ui.widgets.dialogs import Progress, WorkingDialog, confirm
from desktop_app.ui.widgets.files import choose_folder
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.notices import notify
from desktop_app.ui.widgets.panes import discard

_NAMED = 12


def import_pages(window: QWidget, campaign: Campaign, sources: Sequence[Path]) -> list[str]:
    """Gives the ids of the pages that were added or changed."""
    before = campaign.history.last_step
    with suppress(Cancelled):
        imported, notices = _import(window, campaign, sources, update=False)
        if imported.kept and _may_replace(window, imported):
            again, _ = _import(window, campaign, sources, update=True)
            imported = imported._replace(updated=imported.updated + again.updated)
        undo = undo_offer(window, campaign) if campaign.history.last_step != before else None
        notify(window, " ".join(map(str, (*imported.summary(), *notices))), undo)
        return imported.added + imported.updated
    return []


def write_pages(dialog: WorkingDialog, campaign: Campaign, ids: list[str]) -> Path | None:
    def work(folder: Path, progress: Progress) -> None:
        with campaign.aside() as other:
            if faults := export_tree(other, folder, ids, progress)[1]:
                raise Refusal.of(faults)

    if not (chosen := choose_folder(dialog, tr("Export"))):
        return None
    folder = chosen / "notebook"
    warning = tr("{path} is already there. Its files of the same names will be replaced.", path=str(folder))
    if folder.exists() and not confirm(dialog, tr("Export"), warning, tr("Replace")):
        return None
    dialog.run_aside(lambda progress: work(folder, progress))
    return folder


def _import(
    window: QWidget, campaign: Campaign, sources: Sequence[Path], *, update: bool
) -> tuple[Imported, list[Label]]:
    def work(progress: Progress) -> tuple[Imported, list[Label]]:
        tree = survey(sources)
        with campaign.aside() as other:
            return import_staged(other, stage(other, tree, progress=progress), update=update), tree.notices

    dialog = WorkingDialog(window, tr("Import"), 380)
    dialog.body.addWidget(RichLabel(tr("Importing pages…")))
    dialog.body.addWidget(dialog.progress)
    dialog.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)
    dialog.open()
    try:
        return dialog.run_aside(work)
    finally:
        discard(dialog)
        campaign.poll()


def _may_replace(window: QWidget, imported: Imported) -> bool:
    kept = imported.kept
    names = "\n".join((*(page.path for page in kept[:_NAMED]), *["…"] * (len(kept) > _NAMED)))
    news = tr("%n page(s) edited here, and kept:", "", len(kept))
    return confirm(window, tr("Import"), f"{news}\n\n{names}", tr("Replace them with the files"))
