"""Farms turnips through the first spring, with only what a player may do.

Usage: python season.py REPLAY_FILE
"""

import json
import sys
from pathlib import Path

import tickwright as tw
from tickwright.games import Farm

DAYS = 7
DAYS_TO_RIPEN = 3
WELL, PURSE, STORE = (11, 7), (33, 20), (19, 6)
# Back and forth, so that each plot is a step from the last.
FIELD = [(x if y % 2 else 15 - x, y) for y in range(9, 15) for x in range(3, 13)]


def walk(game: Farm, x: int, y: int) -> None:
    game.player.goto(x=x, y=y)
    while game.player.walking():
        game.world.step(ticks=4)


def trade(game: Farm, *, restock: bool) -> None:
    walk(game, *STORE)
    if turnips := game.item.count(item="turnip"):
        game.shop.sell(item="turnip", count=turnips)
    affordable = game.item.count(item="gold") // game.shop.price(item="turnip-seeds", side="buy")
    room = len(FIELD) - len(game.crop.list()) - game.item.count(item="turnip-seeds")
    if restock and (count := min(affordable, room)) > 0:
        game.shop.buy(item="turnip-seeds", count=count)


def harvest(game: Farm) -> None:
    for plant in game.crop.list():
        if plant.ripe:
            walk(game, plant.x, plant.y)
            game.crop.harvest(x=plant.x, y=plant.y)


def sow(game: Farm, tilled: set[tuple[int, int]]) -> None:
    planted = {(plant.x, plant.y) for plant in game.crop.list()}
    free = [plot for plot in FIELD if plot not in planted]
    for x, y in free[: game.item.count(item="turnip-seeds")]:
        walk(game, x, y)
        if (x, y) not in tilled:
            game.crop.till(x=x, y=y)
            tilled.add((x, y))
        game.crop.plant(crop="turnip", x=x, y=y)


def water(game: Farm) -> None:
    for plant in game.crop.list():
        if not plant.wet:
            walk(game, plant.x, plant.y)
            game.crop.water(x=plant.x, y=plant.y)


def play(game: Farm) -> None:
    # The valley hides enough gold to double the first sowing.
    walk(game, *WELL)
    game.trigger.click(id="well-coins", x=WELL[0], y=WELL[1] - 1)
    walk(game, *PURSE)

    tilled: set[tuple[int, int]] = set()
    for day in range(1, DAYS + 1):
        in_time = day + DAYS_TO_RIPEN <= DAYS
        harvest(game)
        trade(game, restock=in_time)
        if in_time:
            sow(game, tilled)
        water(game)
        weather = "rain" if game.rain.forecast().today else "sun"
        gold = game.item.count(item="gold")
        print(f"day {day}: {weather}, {len(game.crop.list())} plants, {gold} gold")
        game.time.sleep()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tw.launch("farm", seed=7) as farm:
        play(farm)
        Path(sys.argv[1]).write_text(json.dumps(farm.replay.get()))
        print(f"earned {farm.world.status().score} gold by {farm.time.now().season}")
        print(farm.world.hash())
