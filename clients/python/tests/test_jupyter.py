import json
import os
import re
import secrets
import shutil
import subprocess
import sys

import nbclient
import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright
from processes import PATIENCE, PROJECT, eventually

# Each notebook, and something that its run must show.
NOTEBOOKS = {
    "tour": "image/gif",
    "balance": "Turnips end with 375 gold, strawberries with 168.",
    "search": "image/gif",
    "tycoon": "The game can be won, can be lost, and has no dominant strategy.",
}


@pytest.mark.parametrize("path", sorted(PROJECT.glob("notebooks/*.ipynb")), ids=lambda it: it.stem)
def test_a_notebook_is_kept_without_outputs_and_runs_to_its_end(path, monkeypatch):
    monkeypatch.setenv("TYCOON_SEEDS", "3")
    notebook = nbformat.read(path, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    nbclient.NotebookClient(notebook, timeout=600).execute()
    outputs = json.dumps([cell.get("outputs") for cell in notebook.cells])
    assert "image/png" in outputs
    assert NOTEBOOKS[path.stem] in outputs


CELLS = [
    "import time, tickwright as tw\ngame = tw.launch('farm', seed=7).fork()\ngame.view(height=420)",
    "game.item.give(item='gold', count=940)\nprint('tick', game.world.status().tick)",
    "while game.player.where().y != 7: time.sleep(0.05)\nprint('walked')",
    "game.close()",
]


@pytest.fixture
def lab(tmp_path):
    """The address of a notebook of `CELLS`, in a JupyterLab of its own."""
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    cells = [nbformat.v4.new_code_cell(cell) for cell in CELLS]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "play.ipynb")
    token = secrets.token_hex()
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    environment = os.environ | dict.fromkeys(folders, str(tmp_path / "jupyter"))
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *("--port=0", f"--IdentityProvider.token={token}", "--log-level=ERROR"),
        # Each of these would otherwise reach for the internet.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as server:
        try:
            about = tmp_path / "jupyter" / f"jpserver-{server.pid}.json"
            eventually(lambda: about.exists() and about.read_text().rstrip().endswith("}"))
            yield f"{json.loads(about.read_text())['url']}lab/tree/play.ipynb?token={token}"
        finally:
            server.terminate()


@pytest.fixture
def page():
    path = os.environ.get("TICKWRIGHT_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        which = {"executable_path": path} if path else {"channel": "chrome"}
        browser = playwright.chromium.launch(**which)
        expect.set_options(timeout=PATIENCE * 1000)
        yield browser.new_page(viewport={"width": 1280, "height": 1000})
        browser.close()


def test_the_view_is_playable_in_jupyterlab_and_shows_what_python_does(lab, page, tmp_path):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(lab)

    def run_cell(index):
        page.locator(".jp-Notebook .jp-InputArea-editor").nth(index).click()
        page.keyboard.press("Control+Enter")

    expect(page.get_by_text(re.compile(r"\| Idle"))).to_be_visible()
    run_cell(0)
    viewer = page.frame_locator("iframe[title=Game]")
    expect(viewer.get_by_text("60 gold")).to_be_visible()

    run_cell(1)
    expect(viewer.get_by_text("1000 gold")).to_be_visible()
    expect(page.locator(".jp-OutputArea").get_by_text("tick 0")).to_be_visible()

    page.locator("iframe[title=Game]").focus()
    page.keyboard.press("z")
    expect(viewer.get_by_text("Spring, day 2")).to_be_visible()

    page.get_by_role("button", name="Run time").click()
    expect(page.get_by_role("button", name="Pause time")).to_be_visible()
    # The view is 13 tiles of 32 pixels high, centred on the farmer, and this is one tile above.
    viewer.locator("#stage canvas").click(position={"x": 32 * 10.5, "y": 210 - 32})
    run_cell(2)
    expect(page.locator(".jp-OutputArea").get_by_text("walked")).to_be_visible()
    page.screenshot(path=tmp_path / "view.png")

    run_cell(3)
    expect(page.get_by_text("The game is closed.")).to_be_visible()
    own = lab.partition("/lab/")[0]
    assert [url for url in asked if not url.startswith((own, "data:", "blob:"))] == []
