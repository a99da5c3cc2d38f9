import type { Site } from "../rpc/transports/server.ts";

/** The viewer as one file that fetches nothing, to be a frame's `srcdoc`. */
export function singlePage(site: Site): string {
  // In an address, the script's text cannot be mistaken for the end of its element.
  const script = new TextEncoder().encode(site["main.js"]).toBase64();
  return site["index.html"]
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${site["style.css"]}</style>`)
    .replace('src="main.js"', `src="data:text/javascript;charset=utf-8;base64,${script}"`);
}
