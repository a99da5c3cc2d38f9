import asyncio

import pytest
from processes import DUET, FOREVER, MODS, has_ended

import tickwright as tw


@pytest.fixture(scope="module")
def duet():
    async def start():
        return await tw.launch_async(DUET, mods=MODS)

    game = asyncio.run(start())
    yield game
    asyncio.run(game.close())


def test_an_awaited_farm_plays_forks_and_closes():
    async def play():
        async with tw.launch_async("farm", content={"item": {"turnip": {"price": 40}}}) as game:
            what_if = await game.fork()
            await what_if.call((await what_if.world.actions())[0])
            assert await what_if.world.hash() != await game.world.hash()
            assert await game.shop.price(item="turnip", side="sell") == 40
            with pytest.raises(tw.Refusal):
                await game.shop.sell(item="turnip")
        assert has_ended(game.pid)

    asyncio.run(play())


def test_gathered_calls_run_in_order(duet):
    async def play():
        world = await duet.new_world()
        results = await asyncio.gather(*(world.odd_jobs.add_up() for _ in range(50)))
        assert [result.running_total for result in results] == [*range(1, 51)]

    asyncio.run(play())


def test_cancelling_or_timing_out_a_step_leaves_the_game_usable(duet):
    async def play():
        step = asyncio.create_task(duet.world.step(ticks=FOREVER))
        await asyncio.sleep(0.05)
        with pytest.raises(tw.Timeout):
            await duet.odd_jobs.add_up(timeout=0.05)
        step.cancel()
        with pytest.raises(tw.Timeout):
            await duet.world.step(ticks=FOREVER, timeout=0.1)
        assert (await duet.odd_jobs.add_up()).running_total == 1

    asyncio.run(play())


def test_a_waiting_subscriber_wakes_for_a_batchs_events(duet):
    async def totals(events):
        return [event.data.total async for event in events]

    async def play():
        world = await duet.new_world()
        async with await world.subscribe("counted") as events:
            with pytest.raises(tw.Timeout):
                await events.next(timeout=0.01)
            heard = asyncio.create_task(totals(events))
            async with world.batch() as batch:
                batch.odd_jobs.add_up()
                batch.odd_jobs.add_up()
        assert await heard == [1, 2]

    asyncio.run(play())
