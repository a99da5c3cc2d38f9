"""The official Python MCP client, on both transports."""

import asyncio
import base64
import json
import re
import subprocess

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from tickwright.runtime import engine_command, engine_environment

LEVEL = ["sokoban", "--options", json.dumps({"level": "#####\n#@$.#\n#####"})]


async def win(client):
    """Plays the level, and gives the names of the tools and of the prompts."""
    view = (await client.call_tool("look")).content[0].text
    wrong = await client.call_tool("player_move", {"direction": "sideways"})
    assert wrong.is_error
    assert "sideways" in wrong.content[0].text

    [image] = (await client.call_tool("render_frame")).content
    assert base64.b64decode(image.data).startswith(b"\x89PNG")

    number = int(re.search(r'^(\d+)\. .*"right"', view, re.MULTILINE)[1])
    assert "outcome won" in (await client.call_tool("act", {"number": number})).content[0].text
    [status] = (await client.read_resource("tickwright://status")).contents
    assert json.loads(status.text)["outcome"] == "won"
    assert (await client.list_resources()).resources
    assert "look" in (await client.get_prompt("play")).messages[0].content.text
    tools, prompts = (await client.list_tools()).tools, (await client.list_prompts()).prompts
    return {it.name for it in [*tools, *prompts]}


@pytest.fixture
def saves(tmp_path):
    return ["--saves", str(tmp_path)]


def test_an_author_wins_a_level_on_stdio(saves):
    command, *args = [*engine_command(), "mcp", *LEVEL, *saves]
    server = StdioServerParameters(command=command, args=args, env=engine_environment())

    async def play():
        async with Client(server) as client:
            return await win(client)

    assert {"content_put", "author"} <= asyncio.run(play())


def test_a_player_wins_a_level_over_http_and_sees_nothing_of_authoring(saves):
    async def play(origin, token):
        headers = {"Authorization": f"Bearer {token}"}
        async with (
            httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False) as http,
            Client(streamable_http_client(f"{origin}mcp", http_client=http)) as client,
        ):
            return await win(client)

    command = [*engine_command(), "serve", *LEVEL, *saves, "--port", "0"]
    with subprocess.Popen(
        command, env=engine_environment(), stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            server.stdout.readline()
            address = server.stdout.readline().split()[-1]
            names = asyncio.run(play(*address.split("#token=")))
        finally:
            server.terminate()
    assert not {"content_put", "author"} & names
