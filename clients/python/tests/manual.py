"""The manual's examples, by their place: a page in `docs`, `#`, and a heading's anchor."""

import re

from processes import PROJECT

ROOT = PROJECT.parent.parent


def example(place, language):
    """All the code in that language under the heading."""
    page, anchor = place.split("#")
    text = (ROOT / ("README.md" if page == "README" else f"docs/{page}.md")).read_text()
    found, here = [], None
    for heading, tag, code in re.findall(r"(?ms)^#+ ([^\n]*)|^```([^\n]*)\n(.*?)^```", text):
        if heading:
            here = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        elif (here, tag) == (anchor, language):
            found.append(code)
    assert found, f"{place} has no example in {language}"
    return "".join(found)
