"""The selected fighter's odds and the game's own table. Odds are worked out in the background."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from desktop_app.core.base.text import Label, tr
from desktop_app.core.dice.chances import Odds
from desktop_app.core.fight.state import Declared, Fight
from desktop_app.core.forms.fields import Section
from desktop_app.ui.encounter.session import Session
from desktop_app.ui.forms.form import FormView
from desktop_app.ui.game_widgets.odds import OddsView
from desktop_app.ui.jobs import Job
from desktop_app.ui.widgets.labels import RichLabel
from desktop_app.ui.widgets.panes import column, holding, scrolling
from desktop_app.ui.widgets.rich import tooltip


class OddsPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._fighter = session, ""
        self._asked: object = None
        self._dragged: tuple[str, Declared] | None = None
        self._odds_job, self._advice_job = Job(self), Job(self)
        self.odds, self._table = OddsView(), FormView()
        self._nothing = RichLabel(tr("This fighter has no odds to show."), "small", "dim")
        self.risks = RichLabel(role="small")
        self.risks.setToolTip(
            tooltip(
                tr("From all that is declared and every die already known, by playing the rest many times.")
            )
        )
        self.risks.hide()
        self.body = column(self.risks, self.odds, self._nothing, self._table, None)
        self.setLayout(column(scrolling(holding(self.body))))
        self._nothing.hide()
        self.odds.adopted.connect(lambda declaration: self._adopt(self._fighter, declaration))
        session.changed.connect(self.end_drag)

    def show_fighter(self, fighter_id: str) -> None:
        self._fighter, fight = fighter_id, self._session.preview.fight.fork()
        table = self._session.combat.lookup_table(fight)
        self._table.show_entries([Section(table.title, table.blocks)] if table else [])
        if self._dragged and self._dragged[0] == fighter_id:
            fight.declarations[fighter_id] = self._dragged[1]
        if (fight, fighter_id) != self._asked:
            self._asked = fight, fighter_id
            self._work_out(self._odds_job, fight, fighter_id, self._show_odds)

    def show_risks(self, lines: Sequence[Label]) -> None:
        self.risks.show_html(lambda markup: "<br>".join(map(markup.html, lines)))
        self.risks.setVisible(bool(lines))

    def follow_drag(self, fighter_id: str, declaration: Declared) -> None:
        """Show the odds of this declaration in place of the fighter's own, until the fight changes."""
        self._dragged = fighter_id, declaration

    def end_drag(self) -> None:
        self._dragged = None

    def follow_advice(self, fighter_id: str) -> None:
        def follow(odds: Odds | None) -> None:
            if odds and odds.advised is not None and self._session.fight.round == fight.round:
                self._session.declare(fighter_id, odds.advised)

        fight = self._session.preview.fight.fork()
        self._work_out(self._advice_job, fight, fighter_id, follow)

    def _work_out(self, job: Job, fight: Fight, fighter_id: str, use: Callable[[Odds | None], None]) -> None:
        combat, fighter = self._session.combat, fight.fighters.get(fighter_id)
        if fighter and fighter.present and not self._session.is_over:
            job.start(lambda _task: combat.odds(fight, fighter), use)
        else:
            job.cancel()
            use(None)

    def _show_odds(self, odds: Odds | None) -> None:
        self.odds.show_odds(odds)
        self.odds.setVisible(odds is not None)
        self._nothing.setVisible(odds is None)

    def _adopt(self, fighter_id: str, declaration: Declared) -> None:
        if not self._odds_job.busy:  # What is on show may be another fighter's.
            self._session.declare(fighter_id, declaration)
            self._session.focus(fighter_id)
