"""A campaign played at random by a careless GM, beside a plain model with which it must always agree.

The model is a sum: each step adds to some figures, and counts for as long as it is not undone.
"""

from collections import Counter
from random import Random

import pytest

from desktop_app.campaign import Campaign
from desktop_app.campaign.encounters.endings import Ending
from desktop_app.campaign.encounters.record import Carried
from desktop_app.core.base.errors import Refusal
from desktop_app.core.belongings.goods import Goods
from desktop_app.core.fight import ground, rulings, using
from desktop_app.core.fight.recruits import Recruit
from desktop_app.core.play import moves
from desktop_app.core.sheets.inventory import packed
from desktop_app.systems import SYSTEMS, load_game
from tests.campaign.encounters.test_improvising import choose
from tests.campaign.encounters.test_improvising import offered as actions_for
from tests.campaign.playing import Seat, sheet

POTION = {"name": "Potion", "use": {"heals": 2}}
FOE, FOE_GOLD, REWARD_GOLD, POINTS = "f3", 5, 4, 3
WEIGHTS = {
    "begin": 3,
    "hurt": 6,
    "kill": 3,
    "drink": 7,
    "correct": 2,
    "refresh": 1,
    "confirm": 8,
    "again": 1,
    "rest": 2,
    "give": 6,
    "use": 1,
    "equip": 3,
    "lend": 4,
    "snatch": 5,
    "rename": 3,
    "award": 1,
    "bin": 2,
    "undo": 8,
    "redo": 5,
    "reopen": 1,
}


class Table:
    def __init__(self, path, system, seed):
        self.system, self.random, self.game = system, Random(seed), load_game(system)
        self.campaign = Campaign.create(path)
        hero = {"inventory": [POTION | {"count": 2}], "purse": {"gold": 10}}
        self.heroes = self.campaign.characters.add_all(
            sheet(system, name, weapons=[blade(name)], **hero) for name in "ABC"
        )
        self.blades = Counter(packed(self.sheet(key).weapons[0]) for key in self.heroes)
        self.foe = self.campaign.characters.add(sheet(system, "Foe", role="foe", purse={"gold": FOE_GOLD}))
        self.stash, self.fights = self.campaign.party.stash_id(system), []
        self.holders = [*self.heroes, self.stash]
        self.full = self.game.combat.vitality(self.sheet(self.heroes[0]), self.game.rules()).full
        self.start = {(key, what): n for key in self.heroes for what, n in (("potions", 2), ("gold", 10))}
        self.steps, self.undone, self.done = {}, set(), Counter()
        self.add_up()

    def add_up(self):
        self.model = Counter(self.start)
        for name in self.steps.keys() - self.undone:
            self.model.update(self.steps[name])

    def play(self, length):
        try:
            for number, word in enumerate(self.random.choices(list(WEIGHTS), WEIGHTS.values(), k=length)):
                if word in ("undo", "redo", "reopen"):
                    self.reopen() if word == "reopen" else self.travel(forward=word == "redo")
                else:
                    self.step(f"{number} {word}", getattr(self, word if self.open_fights() else "begin"))
                self.add_up()
                self.check()
        finally:
            self.campaign.close()

    def step(self, name, operation):
        before = Counter(self.model)
        try:
            with self.campaign.transaction(name):
                operation()
        except Refusal:
            return
        self.model.subtract(before)
        self.steps[name] = self.model
        self.done[operation.__name__] += 1

    def check(self):
        for key in self.holders:
            holder = self.campaign.party.holder(key)
            found = {"potions": potions(holder), "gold": holder.purse.get("gold", 0)}
            if key != self.stash:
                points = sum(award.points for award in holder.awards)
                found |= {"wounds": holder.wounds, "dead": holder.dead, "points": points}
            assert found == {what: self.model[key, what] for what in found}, list(self.steps)
        assert sum(map(blades, map(self.campaign.party.holder, self.holders)), Counter()) == self.blades, (
            list(self.steps)
        )
        fighters = self.open_heroes()
        for key, fighter in fighters:
            held = Counter(one.thing for one in ground.held_by(fighter) if one.thing.gear)
            assert held <= self.blades, list(self.steps)
            free = self.free_potions(fighters, fighter.character, key)
            assert sum(one.count for one in using.carried_by(fighter) if one.use) == max(0, free), list(
                self.steps
            )
        for key in self.heroes:
            assert self.free_potions(fighters, key) >= 0, list(self.steps)

    def sheet(self, key):
        return self.campaign.characters.get(key)

    def open_fights(self):
        listed = {entry.id for entry in self.campaign.encounters.listing()}
        return [key for key in self.fights if key in listed]

    def heroes_in(self, key):
        return [one for one in self.campaign.encounters.get(key).play.fight.fighters.values() if one.hero]

    def open_heroes(self):
        return [(key, fighter) for key in self.open_fights() for fighter in self.heroes_in(key)]

    def free_potions(self, fighters, holder, own_fight=None):
        """Those on the sheet that no fight has drunk. A cancelled use is known only to its own fight."""
        free = self.model[holder, "potions"]
        for key, fighter in fighters:
            owed = len(fighter.used) - self.model[key, holder, "used"] if fighter.character == holder else 0
            free -= owed if key == own_fight else max(0, owed)
        return free

    def seat(self):
        return Seat(self.campaign, self.random.choice(self.open_fights()[-3:]), self.random)

    def begin(self):
        recruits = [
            *(Recruit(key, "Us") for key in self.random.sample(self.heroes, 2)),
            Recruit(self.foe, "Them"),
        ]
        key = self.campaign.encounters.create("Fight", self.system, recruits)
        self.campaign.preparing.set_reward(key, "purse", {"gold": REWARD_GOLD})
        self.open_fight(Seat(self.campaign, key, self.random))
        self.fights.append(key)

    def again(self):
        seat = self.seat()
        self.campaign.encounters.restart(seat.id)
        self.open_fight(seat)

    def open_fight(self, seat):
        for figure in [figure for figure in self.model if figure[0] == seat.id]:
            self.model[figure] = 0
        for fighter in self.heroes_in(seat.id):
            for what in ("wounds", "dead"):
                self.model[seat.id, fighter.character, what] = self.model[fighter.character, what]
        self.model[seat.id, "begun"] = 1
        seat.step()
        if seat.encounter.state == "prepared":
            raise Refusal("Nobody can fight.")

    def hurt(self):
        wounds = self.random.randint(0, self.full)
        self.seat().rule(rulings.SetWounds(fighter=self.random.choice(["f1", "f2"]), wounds=wounds))

    def kill(self):
        seat, key = self.seat(), self.random.choice(["f1", "f2", FOE, FOE])
        is_dead = "dead" in seat.play.fight.fighters[key].conditions
        seat.rule(
            rulings.Revive(fighter=key) if is_dead else rulings.SetCondition(fighter=key, condition="dead")
        )

    def drink(self):
        seat = self.seat()
        if seat.play.fight.begun:
            seat.finish_round()
        for fighter in seat.play.fight.present() if seat.encounter.state == "running" else ():
            if name := next((one.name for one in using.carried_by(fighter) if one.use and one.count), ""):
                seat.declare_use(fighter.id, name)
                seat.finish_round()
                break

    def correct(self):
        seat = self.seat()
        if dice := [(place, one.sides) for place, one in seat.play.answers.items() if one.sides]:
            place, sides = self.random.choice(dice)
            seat.apply(
                moves.correct(seat.combat, seat.play, *place, self.random.randint(1, sides), self.random)
            )

    def refresh(self):
        seat = self.seat()
        self.campaign.characters.rename(self.heroes_in(seat.id)[0].character, f"N{self.random.random():.4}")
        seat.rule(rulings.Refresh(sheets=self.campaign.encounters.stale_sheets(seat.id)))

    def confirm(self):
        seat, model = self.seat(), self.model
        key, heroes, won = seat.id, self.heroes_in(seat.id), seat.encounter.is_won
        points, carried = POINTS if won else self.random.randint(0, 1), {}
        for fighter in heroes:
            hero, ticked = fighter.character, self.random.random() < 0.85
            carried[fighter.id] = Carried(ticked, {"days": 0})
            model[hero, "potions"] = max(
                0, model[hero, "potions"] - len(fighter.used) + model[key, hero, "used"]
            )
            model[key, hero, "used"] = len(fighter.used)
            owed = max(0, points - model[key, hero, "points"])
            model.update({(hero, "points"): owed, (key, hero, "points"): owed})
            if ticked:
                wounds, dead = model[hero, "wounds"] + fighter.wounds, int("dead" in fighter.conditions)
                model[hero, "wounds"] = max(0, min(self.full, wounds - model[key, hero, "wounds"]))
                if dead != model[key, hero, "dead"]:
                    model[hero, "dead"] = dead
                model[key, hero, "wounds"], model[key, hero, "dead"] = fighter.wounds, dead
        is_beaten = bool({"out", "dead"} & seat.play.fight.fighters[FOE].conditions)
        offered = max(0, REWARD_GOLD + FOE_GOLD * is_beaten - model[key, "looted"])
        assert self.campaign.endings.loot(key).purse.get("gold", 0) == offered
        gold, taker = self.random.randint(0, offered), self.random.choice(self.holders)
        model.update({(taker, "gold"): gold, (key, "looted"): offered if won else gold})
        earners = tuple(one.character for one in heroes)
        self.campaign.endings.conclude(
            key, Ending(carried, points, earners, {taker: Goods.of(purse={"gold": gold})})
        )
        assert not (seat.encounter.has_more_to_confirm or self.campaign.encounters.entry(key).pending)

    def rest(self):
        hero = self.random.choice(self.heroes)
        self.model[hero, "wounds"] = self.game.sheets.rest(self.sheet(hero), self.game.rules(), 2).wounds
        self.campaign.party.rest(self.system, [hero], 2)

    def potion_of(self, key):
        entries = [one for one in self.campaign.party.holder(key).inventory if one.use and one.count]
        return entries[0].model_copy(update={"count": 1}) if entries else None

    def give(self):
        giver, taker = self.random.sample(self.holders, 2)
        gold, potion = self.random.randint(0, self.model[giver, "gold"]), self.potion_of(giver)
        goods = Goods.of([potion] if potion else [], {"gold": gold})
        if potion and self.free_potions(self.open_heroes(), giver) < 1:
            with pytest.raises(Refusal, match="was used or lost there"):
                self.campaign.party.move(giver, taker, goods)
            return
        try:
            self.campaign.party.move(giver, taker, goods)
        except Refusal as refusal:  # It has potions of two names, and this one was drunk.
            assert len(self.campaign.party.holder(giver).inventory) > 1, refusal
            raise
        for key, sign in ((giver, -1), (taker, 1)):
            self.model.update({(key, "gold"): sign * gold, (key, "potions"): sign * bool(potion)})

    def use(self):
        user, target = self.random.choice(self.holders), self.random.choice(self.heroes)
        if potion := self.potion_of(user):
            self.campaign.party.use(user, potion, target, 2)
            self.model[user, "potions"] -= 1
            self.model[target, "wounds"] = max(0, self.model[target, "wounds"] - 2)

    def equip(self):
        key = self.random.choice(self.heroes)
        if packed_away := [one for one in self.sheet(key).inventory if one.gear]:
            self.campaign.party.equip(key, packed_away[0])
            assert packed(self.sheet(key).weapons[0]) == packed_away[0]
        elif self.sheet(key).weapons:
            self.campaign.party.put_away(key, "weapons.0")

    def lend(self):
        party = self.campaign.party
        giver = self.random.choice([key for key in self.holders if blades(party.holder(key))])
        taker = self.random.choice([key for key in self.holders if key != giver])
        equip = taker != self.stash and self.random.random() < 0.5
        lent = next(iter(blades(party.holder(giver))))
        if lent in party.holder(giver).inventory:
            party.move(giver, taker, Goods.of([lent]), equip=equip)
        else:
            party.hand_over(giver, "weapons.0", taker, equip=equip)
        assert lent in blades(party.holder(taker))

    def snatch(self):
        """A hero drops a blade, and the other picks it up."""
        seat = self.seat()
        if seat.play.fight.begun:
            seat.finish_round()
        owner, taker = self.random.sample(self.heroes_in(seat.id), 2)
        if names := [one.thing.name for one in ground.held_by(owner) if one.thing.gear]:
            seat.rule(rulings.Drop(fighter=owner.id, item=names[0]))
            if seat.encounter.state == "running" and taker.present and actions_for(seat, taker.id, names[0]):
                choose(seat, taker.id, actions_for(seat, taker.id, names[0])[0])
                seat.finish_round()

    def rename(self):
        key = self.random.choice(self.holders)
        if places := [at for at, one in enumerate(self.campaign.party.holder(key).inventory) if one.use]:
            place = self.random.choice(places)
            self.campaign.party.edit(key, f"inventory.{place}.name", f"P{self.random.random():.4}", "Rename")

    def award(self):
        self.campaign.party.award(self.system, self.heroes, 2)
        self.model.update({(key, "points"): 2 for key in self.heroes})

    def bin(self):
        key = self.random.choice(
            [*self.heroes, *(key for key in self.fights[-2:] if self.model[key, "begun"])]
        )
        if key in [entry.id for entry in self.campaign.bin.listing()]:
            self.campaign.bin.restore(key)
        else:
            self.campaign.bin.put(key)

    def travel(self, *, forward):
        history, shown = self.campaign.history, self.random.choice([*self.holders, *self.fights[-3:]])
        if plan := history.plan([shown], forward=forward):
            names = {str(history.describe(step, undone=forward)[0]) for step in plan.steps}
            if names <= self.steps.keys():  # The making of the heroes stays.
                history.carry_out(plan)
                self.undone = self.undone - names if forward else self.undone | names
                self.done["redo" if forward else "undo"] += 1

    def reopen(self):
        self.campaign.close()
        self.campaign = Campaign.open(self.campaign.path, back_up=False)


def potions(holder):
    return sum(entry.count for entry in holder.inventory if entry.use)


def blade(owner):
    return {"name": f"Blade of {owner}", "effects": [{"name": "Keen", "adds": {"damage": 1}}]}


def blades(holder):
    held = Counter(map(packed, getattr(holder, "weapons", ())))
    return held + Counter({entry.times(1): entry.count for entry in holder.inventory if entry.gear})


@pytest.mark.parametrize(("seed", "system"), list(enumerate(SYSTEMS)))
def test_wounds_deaths_points_things_gear_and_coins_agree_with_a_plain_model(path, seed, system):
    table = Table(path, system, seed)
    table.play(50)
    assert all(table.done[word] for word in ("begin", "confirm", "give", "lend", "undo"))
