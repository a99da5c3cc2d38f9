/** What the standard verbs do where the story says nothing else. */
import { contentsText, describeNoun, describeRoom, exitsText } from "./describing.ts";
import { score } from "./fate.ts";
import type { Noun } from "./lexicon.ts";
import { type Act, CARRIED, listed, type StoryContext } from "./schema.ts";
import { carried, currentRoom, isCarried, isOpen, move, setOpen } from "./whereabouts.ts";
import { inventoryOf, phrase, type PHRASES, say, the } from "./wording.ts";

export interface Behaviour {
  /** How many nouns it needs. */
  takes: number;
  /** Whether it changes the world, and so is a move. */
  changes?: true;
  run(ctx: StoryContext, noun: Noun, second: Noun): void;
}

function about(ctx: StoryContext, id: typeof PHRASES[number], noun: Noun, second = noun): string {
  return phrase(ctx, id, { noun: the(ctx, noun), second: the(ctx, second) });
}

function lid(open: boolean): Behaviour {
  return {
    takes: 1,
    changes: true,
    run(ctx, noun): void {
      if (!noun.container || noun.container === "lidless") ctx.refuse(about(ctx, "no-lid", noun));
      if (isOpen(ctx, noun) === open) {
        ctx.refuse(about(ctx, open ? "already-open" : "already-closed", noun));
      }
      setOpen(ctx, noun, open);
      say(ctx, about(ctx, open ? "opened" : "closed", noun));
      if (open) say(ctx, contentsText(ctx, noun) ?? about(ctx, "empty", noun));
    },
  };
}

/** The host keeps the saves and the process, so these are only asked for. */
function wish(wish: "save" | "restore" | "restart" | "quit"): Behaviour {
  return { takes: 0, run: (ctx) => ctx.call("story.request", { wish }) };
}

export const BEHAVIOURS: Record<Act, Behaviour> = {
  look: { takes: 0, run: describeRoom },
  examine: { takes: 1, run: describeNoun },
  exits: { takes: 0, run: (ctx) => say(ctx, exitsText(ctx)) },
  score: { takes: 0, run: (ctx) => say(ctx, phrase(ctx, "score", score(ctx)), "aside") },
  inventory: {
    takes: 0,
    run(ctx): void {
      const list = inventoryOf(ctx, carried(ctx));
      say(ctx, phrase(ctx, list ? "carrying" : "empty-handed", { list }));
      for (const text of carried(ctx).map((noun) => contentsText(ctx, noun))) {
        if (text) say(ctx, text);
      }
    },
  },
  go: {
    takes: 1,
    changes: true,
    run(ctx, noun): void {
      if (!noun.direction) ctx.refuse(about(ctx, "no-entry", noun));
      if (!Object.hasOwn(ctx.content("room", currentRoom(ctx))?.exits ?? {}, noun.id)) {
        ctx.refuse(phrase(ctx, "no-way", { exits: exitsText(ctx) }));
      }
      ctx.call("room.leave", { exit: noun.id });
    },
  },
  take: {
    takes: 1,
    changes: true,
    run(ctx, noun): void {
      if (!noun.portable) ctx.refuse(about(ctx, noun.person ? "person-fixed" : "fixed", noun));
      if (isCarried(ctx, noun)) ctx.refuse(about(ctx, "already-held", noun));
      move(ctx, noun, CARRIED);
      say(ctx, about(ctx, "taken", noun));
    },
  },
  drop: {
    takes: 1,
    changes: true,
    run(ctx, noun): void {
      if (!isCarried(ctx, noun)) ctx.refuse(about(ctx, "not-held", noun));
      move(ctx, noun, currentRoom(ctx));
      say(ctx, about(ctx, "dropped", noun));
    },
  },
  put: {
    takes: 2,
    changes: true,
    run(ctx, noun, second): void {
      if (!isCarried(ctx, noun)) ctx.refuse(about(ctx, "not-held", noun));
      if (!second.container) ctx.refuse(about(ctx, "no-container", second));
      if (!isOpen(ctx, second)) ctx.refuse(about(ctx, "is-closed", second));
      if (second.holds && !listed(second.holds).includes(noun.id)) {
        ctx.refuse(about(ctx, "no-fit", noun, second));
      }
      move(ctx, noun, second.id);
      say(ctx, about(ctx, "put", noun, second));
    },
  },
  open: lid(true),
  close: lid(false),
  undo: { takes: 0, run: (ctx) => ctx.call("story.undo") },
  save: wish("save"),
  restore: wish("restore"),
  restart: wish("restart"),
  quit: wish("quit"),
};
