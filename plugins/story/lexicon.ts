/** A story's content, indexed once for as long as it stays the same. */
import type { Infer } from "tickwright";
import { type Part, readForm } from "./forms.ts";
import { listed, type NOUN, type Reader, type RESPONSE, type VERB } from "./schema.ts";

export type Noun = Infer<typeof NOUN> & {
  id: string;
  name: string;
  /** There is an item with its id. */
  portable: boolean;
  /** A room has a thing with its id. */
  drawn: boolean;
};

export type Verb = Infer<typeof VERB> & { id: string; patterns: Part[][]; responses: Response[] };

/** One without an `id` is a noun's reply. */
export type Response = Partial<Infer<typeof RESPONSE>> & { id?: string };

export interface Lexicon {
  nouns: ReadonlyMap<string, Noun>;
  verbs: ReadonlyMap<string, Verb>;
  /** By room or container, the nouns that start there. */
  homes: ReadonlyMap<string, string[]>;
  /** The nouns that are in every room. */
  constant: readonly string[];
  /** The responses that change something. */
  deeds: readonly Response[];
}

const PLAIN: Infer<typeof NOUN> = {
  words: [],
  adjectives: [],
  replies: {},
  everywhere: false,
  far: false,
  person: false,
  direction: false,
};

const lexicons = new WeakMap<object, Lexicon>();

export function lexiconOf(ctx: Reader): Lexicon {
  const key = ctx.content("noun");
  if (!lexicons.has(key)) lexicons.set(key, index(ctx));
  return lexicons.get(key)!;
}

export function changes({ do: effects = [], award }: Response): boolean {
  return effects.length > 0 || award !== undefined;
}

/** Every item and every exit can be named, whether or not a noun is written for it. */
function gatherNouns(ctx: Reader): Map<string, Noun> {
  const items = ctx.content("item");
  const rooms = Object.values(ctx.content("room"));
  const things = new Set(rooms.flatMap(({ things }) => Object.keys(things)));
  const exits = rooms.flatMap(({ exits }) => Object.keys(exits));
  const written = new Map<string, Infer<typeof NOUN>>([
    ...exits.map((id) => [id, { ...PLAIN, direction: true }] as const),
    ...Object.keys(items).map((id) => [id, PLAIN] as const),
    ...Object.entries(ctx.content("noun")),
  ]);
  return new Map([...written].map(([id, noun]) => {
    const item = Object.hasOwn(items, id) ? items[id] : undefined;
    return [id, {
      ...noun,
      id,
      name: noun.name ?? item?.name ?? id.replace(/^.*:/, "").replaceAll("-", " "),
      description: noun.description ?? item?.description,
      portable: item !== undefined,
      drawn: things.has(id),
    }];
  }));
}

/** The more that a response names, the sooner it is tried. */
function rank({ id, noun, second, room, when }: Response): number {
  return (noun ? 16 : 0) + (second ? 8 : 0) + (when ? 4 : 0) + (room ? 2 : 0) + (id ? 1 : 0);
}

function index(ctx: Reader): Lexicon {
  const nouns = gatherNouns(ctx);
  const homes = new Map<string, string[]>();
  const responses: Response[] = Object.entries(ctx.content("response"))
    .map(([id, response]) => ({ ...response, id }));
  for (const { id, in: places, replies } of nouns.values()) {
    for (const place of listed(places)) homes.set(place, [...homes.get(place) ?? [], id]);
    for (const [verbs, say] of Object.entries(replies)) {
      responses.push({ verb: verbs.split("|"), noun: id, say });
    }
  }
  responses.sort((a, b) => rank(b) - rank(a));
  const verbs = new Map(
    Object.entries(ctx.content("verb")).map(([id, verb]): [string, Verb] => [id, {
      ...verb,
      id,
      patterns: verb.forms.map(readForm).filter((form) => typeof form !== "string"),
      responses: responses.filter((response) => listed(response.verb).includes(id)),
    }]),
  );
  const constant = [...nouns.values()].filter((it) => it.everywhere || it.direction)
    .map(({ id }) => id);
  return { nouns, verbs, homes, constant, deeds: responses.filter(changes) };
}
