import type { Site } from "../rpc/transports/server.ts";
import { Failure } from "./failure.ts";
import type { Install } from "./install.ts";
import { findFile } from "./places.ts";

const MARK = '<meta name="tickwright-add-on" content="strudel">';

/** Adds the page that `deno task strudel` wrote, and tells the viewer of it. */
export function withStrudel(site: Site, install: Install, name: string | undefined): Site {
  if (name === undefined) return site;
  const page = Deno.readTextFileSync(findFile(install, name));
  if (!page.includes(MARK)) {
    throw new Failure(
      `--strudel: expected the file that \`deno task strudel\` writes, found ${name}.`,
    );
  }
  const link = '<link rel="strudel" href="strudel.html">';
  return {
    ...site,
    "index.html": site["index.html"].replace("</head>", `${link}</head>`),
    "strudel.html": page,
  };
}
