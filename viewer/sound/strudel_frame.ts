import type { FromFrame, Opening, ToFrame } from "../../addons/strudel/messages.ts";
import type { Part } from "./parts.ts";

/** Longer than the frame waits for a pattern, so that the frame can give the reason. */
const PATIENCE_MS = 20_000;

/** Where the add-on's page is. A host that has it says so in `index.html`. */
export function strudelAddress(): string | undefined {
  return document.querySelector<HTMLLinkElement>("link[rel=strudel]")?.href;
}

/** Starts a frame with no origin, which is given the pattern and nothing else. */
export function openPattern(
  pattern: string,
  cycles: number | undefined,
  failed: (error: Error) => void,
): Promise<Part> {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.allow = "autoplay";
  frame.referrerPolicy = "no-referrer";
  frame.hidden = true;
  frame.src = strudelAddress()!;
  const { port1: port, port2 } = new MessageChannel();
  frame.addEventListener("load", () => {
    frame.contentWindow!.postMessage({ pattern, cycles } satisfies Opening, "*", [port2]);
  }, { once: true });
  document.body.append(frame);

  const post = (message: ToFrame): void => port.postMessage(message);
  const part: Part = {
    start: () => post({ start: true }),
    fade: (gain, seconds) => post({ gain, seconds }),
    setLevel: (level) => post({ level }),
    end() {
      port.close();
      frame.remove();
    },
  };
  return new Promise((resolve, reject) => {
    let fail: (error: Error) => void = reject;
    const hear = (data: FromFrame): void => {
      clearTimeout(timer);
      if ("ready" in data) {
        fail = failed;
        return resolve(part);
      }
      part.end();
      fail(new Error(String(data.error).slice(0, 200)));
    };
    const timer = setTimeout(() => hear({ error: "the add-on did not start" }), PATIENCE_MS);
    port.onmessage = ({ data }) => hear(data);
  });
}
