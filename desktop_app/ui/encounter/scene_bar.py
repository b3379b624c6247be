"""The scene's settings in the top bar."""

from desktop_app.core.base.text import tr
from desktop_app.core.fight.rulings import SetScene
from desktop_app.ui.encounter.field_bar import FieldBar
from desktop_app.ui.encounter.session import Session


class SceneBar(FieldBar):
    def __init__(self, session: Session) -> None:
        super().__init__("mountain", tr("Change the scene"))
        self._session = session
        self._scene: object = None
        self.edited.connect(self._set)
        session.changed.connect(self._refresh)
        self._refresh()

    def _set(self, key: str, value: object) -> None:
        if not self._session.rule(SetScene(key=key, value=value)):
            self._scene = None
            self._refresh()

    def _refresh(self) -> None:
        if self._session.fight.scene != self._scene:
            self._scene = self._session.fight.scene
            self.show_fields(self._session.combat.scene_form(self._scene))
