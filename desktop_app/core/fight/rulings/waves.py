"""The ruling that brings a wave in, puts it off or cancels it."""

from typing import Literal

from desktop_app.core.base.errors import Refusal
from desktop_app.core.base.text import phrase
from desktop_app.core.base.validation import unknown
from desktop_app.core.fight.combat import Combat
from desktop_app.core.fight.log import LogEntry, LogKind
from desktop_app.core.fight.rulings.base import Ruling
from desktop_app.core.fight.rulings.roster import Arrive
from desktop_app.core.fight.state import Fight
from desktop_app.core.fight.waves import wave_label


class CallWave(Ruling):
    do = "wave"
    action = phrase("Call a wave")

    wave: str
    when: Literal["now", "next", "never"] = "now"

    def apply(self, combat: Combat, fight: Fight) -> None:
        waves = {wave.id: wave for wave in fight.waves}
        if self.wave not in waves:
            raise Refusal(unknown(self.wave, waves), "wave")
        wave = waves[self.wave]
        if self.when == "next":
            waves[wave.id] = wave._replace(round=fight.round + 1, put_off=fight.round)
        else:
            del waves[wave.id]
        fight.waves = tuple(waves.values())
        if self.when == "now":
            Arrive(fighters=wave.fighters).apply(combat, fight)
        elif self.when == "never":
            fight.record(LogEntry(LogKind.RULING, phrase("Not coming: {wave}.", wave=wave_label(wave))))
