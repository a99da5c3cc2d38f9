/** A small typed game, and an endpoint on loopback that answers as each test tells it to. */

export const KEY = "sk-test-9f8e7d6c5b4a39281706";

export const CELLAR = {
  "game.yaml": `
id: cellar
title: Cellar
kits: [english]
plugins: { room: { start: { room: cellar } } }`,
  "content/story.yaml": `
picture:
  plain: { strokes: [{ color: "#555555" }] }
room:
  cellar: { name: Cellar, picture: plain, exits: { up: { to: yard, edge: north } } }
  yard: { name: Yard, picture: plain, exits: { up: { to: roof, edge: north } } }
  roof: { name: Roof, picture: plain }
item:
  fish: { name: fish }
noun:
  fish: { in: cellar }
  troll: { in: cellar, person: true, words: [brute] }
  lamp: { in: cellar }
verb:
  xyzzy: { forms: [xyzzy], secret: true }
award:
  fed: { points: 1 }
  genie: { points: 1 }
  magic: { points: 1 }
response:
  feed: { verb: give, noun: fish, second: troll, award: fed }
  rub: { verb: clean, noun: lamp, award: genie, secret: true }
  magic: { verb: xyzzy, award: magic }`,
};

export const completion = (content) => Response.json({ choices: [{ message: { content } }] });
export const choosing = (command) => completion(JSON.stringify({ command, say: "" }));
export const saying = (say) => completion(JSON.stringify({ command: "none", say }));

export class Mock {
  /** Each with its path, headers, text and the commands that it offers. */
  requests = [];
  answer = () => saying("Hm.");
  #stop = new AbortController();
  #server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, signal: this.#stop.signal, onListen() {} },
    async (request) => {
      const text = await request.text();
      const body = JSON.parse(text);
      const offered = body.response_format.json_schema.schema.properties.command.enum;
      const headers = Object.fromEntries(request.headers);
      this.requests.push({ path: new URL(request.url).pathname, headers, text, body, offered });
      return this.answer(request);
    },
  );

  get url() {
    return `http://127.0.0.1:${this.#server.addr.port}/v1`;
  }

  /** Keeps the next answer back. Gives a promise of the request, and a way to let it go. */
  hold() {
    const [asked, answer] = [Promise.withResolvers(), Promise.withResolvers()];
    this.answer = () => (asked.resolve(), answer.promise);
    this.#stop.signal.addEventListener("abort", () => answer.resolve(new Response()));
    return { asked: asked.promise, release: answer.resolve };
  }

  async [Symbol.asyncDispose]() {
    this.#stop.abort();
    await this.#server.finished;
  }
}
