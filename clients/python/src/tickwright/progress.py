"""The bar that a long run shows."""

import contextlib
import importlib.util
import sys
from collections.abc import Callable, Iterator

from .extras import need

# Work that is over sooner than this shows no bar, unless one was asked for.
PATIENCE_SECONDS = 1


@contextlib.contextmanager
def progress_bar(total: int, unit: str, show: bool | None) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with each amount done.

    show: `None` shows the bar once the work proves long, if tqdm is there and someone may see it.
    """
    in_notebook = "ipykernel" in sys.modules
    watched = in_notebook or (sys.stderr is not None and sys.stderr.isatty())
    if not (watched and importlib.util.find_spec("tqdm") if show is None else show):
        yield lambda done: None
        return
    as_widget = in_notebook and importlib.util.find_spec("ipywidgets")
    tqdm = need("tqdm.auto" if as_widget else "tqdm", "A progress bar").tqdm
    with tqdm(total=total, unit=unit, delay=0 if show else PATIENCE_SECONDS) as bar:
        yield bar.update
