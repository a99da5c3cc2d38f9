/** What the menus do with saves. Whatever could lose progress asks first. */
import type { MAX_SAVE_BYTES } from "../../rpc/limits.ts";
import type { Survey } from "../../rpc/save_survey.ts";
import type { Menus } from "./services.ts";
import { slotName } from "./survey.ts";

/** The host's limit, so that a huge file is refused before it is read. */
const LARGEST_FILE: typeof MAX_SAVE_BYTES = 31_457_280;

export async function saveAnew({ request }: Menus): Promise<string> {
  const taken = await request<string[]>("save.list", {});
  let number = 1;
  while (taken.includes(`slot-${number}`)) number++;
  await request("save.write", { slot: `slot-${number}` });
  return `Saved in Slot ${number}.`;
}

export function askNewGame(menus: Menus): void {
  replaceWorld(menus, "Start a new game?", "start", async ({ played }) => {
    // An untouched world is a new game already, and has the seed that was asked for.
    const seed = crypto.getRandomValues(new Uint32Array(1))[0];
    if (played) await menus.request("world.reset", { seed });
    menus.resume();
  });
}

export function askLoad(menus: Menus, slot: string): void {
  replaceWorld(menus, `Load ${slotName(slot)}?`, "load", async () => {
    await menus.request("save.load", { slot });
    menus.arrive();
  });
}

function replaceWorld(
  menus: Menus,
  title: string,
  verb: string,
  replace: (world: Survey["world"]) => Promise<void>,
): void {
  menus.attempt(async () => {
    const { world } = await menus.request<Survey>("save.survey", {});
    const run = (): Promise<void> => replace(world);
    const isShared = menus.condition!.shared && menus.base !== "title";
    const sharing = isShared ? "This changes the world for everyone in it. " : "";
    const isSafe = !world.played || world.kept;
    if (isSafe && !isShared && (verb === "load" || !world.played)) return run();
    menus.open({
      title,
      text: sharing + (isSafe ? "No progress is lost." : "The present game is in no save slot."),
      answers: isSafe ? [{ label: `Yes, ${verb}`, run }] : [
        { label: `Save it, then ${verb}`, safe: true, run: () => saveAnew(menus).then(run) },
        { label: `Discard it and ${verb}`, run },
      ],
    });
  });
}

export function askOverwrite({ open, request }: Menus, slot: string, holds: string): void {
  const run = () => request("save.write", { slot }).then(() => `Saved in ${slotName(slot)}.`);
  open({
    title: `Save over ${slotName(slot)}?`,
    text: `${holds}\nThat save will be lost.`,
    answers: [{ label: "Save over it", run }],
  });
}

export function askDelete({ open, request }: Menus, slot: string, holds: string): void {
  const run = () => request("save.delete", { slot }).then(() => `Deleted ${slotName(slot)}.`);
  open({
    title: `Delete ${slotName(slot)}?`,
    text: `${holds}\nThis cannot be undone.`,
    answers: [{ label: "Delete it", run }],
  });
}

/** Without a slot, the world as it is. */
export async function exportSave({ request, condition }: Menus, slot?: string): Promise<string> {
  const { game, match } = condition!;
  const text = await request<string>(match ? "match.export" : "save.export", slot ? { slot } : {});
  return download(`${game}-${slot ?? "save"}.json`, text);
}

/** Returns a line that says so. */
export function download(name: string, text: string): string {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return `Exported ${link.download}.`;
}

export async function importSave({ request }: Menus, file: File): Promise<string> {
  if (file.size > LARGEST_FILE) {
    throw new Error(`${file.name} is too large: a save has at most ${LARGEST_FILE / 2 ** 20} MB.`);
  }
  const { slot } = await request<{ slot: string }>("save.import", { text: await file.text() });
  return `${file.name} is now ${slotName(slot)}.`;
}
