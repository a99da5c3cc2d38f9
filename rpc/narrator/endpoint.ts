/** An OpenAI-compatible endpoint. This file alone holds its key, and no error quotes its answers. */

export interface EndpointSettings {
  /** That of `chat/completions`. */
  url: string;
  model: string | undefined;
  key: string | undefined;
  /** For the whole exchange. */
  seconds: number;
}

/** Why the model is of no use for one line. Its message is safe to show. */
export class Unusable extends Error {}

const MAX_ANSWER_BYTES = 64 * 1024;
/** Seconds to leave a busy endpoint alone, if it does not say, and at most. */
const [USUAL_REST, LONGEST_REST] = [10, 300];
/** This many of the key's characters in a row count as the key. */
const TELLING_RUN = 10;

export class Endpoint {
  readonly #settings: EndpointSettings;
  #restsUntil = 0;

  constructor(settings: EndpointSettings) {
    this.#settings = settings;
  }

  get model(): string | undefined {
    return this.#settings.model;
  }

  /** The text of the model's message. Rejects with {@link Unusable} and nothing else. */
  async complete(request: object, cancelled: AbortSignal): Promise<string> {
    if (performance.now() < this.#restsUntil) throw new Unusable("the endpoint asked for a pause");
    const { url, model, key, seconds } = this.#settings;
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), 1000 * seconds);
    try {
      const response = await fetch(url, {
        method: "POST",
        headers: {
          "content-type": "application/json",
          ...key && { authorization: `Bearer ${key}` },
        },
        body: JSON.stringify({ model, ...request }),
        redirect: "manual",
        signal: AbortSignal.any([cancelled, late.signal]),
      });
      return contentOf(await this.#bodyOf(response));
    } catch (error) {
      if (error instanceof Unusable) throw error;
      throw new Unusable(
        late.signal.aborted
          ? `there was no answer in ${seconds} s`
          : "the endpoint cannot be reached",
      );
    } finally {
      clearTimeout(timer);
    }
  }

  /** Whether a text holds some of the key, however it is spaced or capitalised. */
  betrays(text: string): boolean {
    const bare = (it: string): string =>
      it.normalize("NFKC").toLowerCase().replace(/[^a-z\d]/g, "");
    const [key, said] = [bare(this.#settings.key ?? ""), bare(text)];
    const run = Math.min(TELLING_RUN, key.length);
    return [...key].some((_, i) => i + run <= key.length && said.includes(key.slice(i, i + run)));
  }

  async #bodyOf(response: Response): Promise<string> {
    const { ok, status, headers, body } = response;
    if (!ok) {
      await body?.cancel();
      if (status === 429) {
        const rest = Math.min(Number(headers.get("retry-after")) || USUAL_REST, LONGEST_REST);
        this.#restsUntil = performance.now() + 1000 * rest;
      }
      throw new Unusable(`the endpoint answered with status ${status}${hintFor(status)}`);
    }
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    for await (const chunk of body ?? []) {
      if ((size += chunk.length) > MAX_ANSWER_BYTES) throw new Unusable("the answer is too long");
      chunks.push(chunk);
    }
    return new Blob(chunks).text();
  }
}

function hintFor(status: number): string {
  if (status < 400) return " (redirects are not followed)";
  if (status === 401 || status === 403) return " (check TICKWRIGHT_NARRATOR_KEY)";
  if (status === 400 || status === 404) return " (check the address and --narrator-model)";
  return "";
}

function contentOf(body: string): string {
  try {
    const { content } = JSON.parse(body).choices[0].message;
    if (typeof content === "string") return content;
  } catch {
    // The parser's error would quote the body.
  }
  throw new Unusable("the answer is not a chat completion");
}
