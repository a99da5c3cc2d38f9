/** A folder of the public test data. */
export function dataFolder(folder: string): string {
  const root = Deno.env.get("TICKWRIGHT_DATA");
  if (!root) throw new Error("Set TICKWRIGHT_DATA to the folder that holds the public test data.");
  return `${root}/${folder}`;
}

/** The files with one ending in a folder of the public test data. */
export function dataFiles(folder: string, ending: string): { name: string; text: string }[] {
  const path = dataFolder(folder);
  return [...Deno.readDirSync(path)].map(({ name }) => name)
    .filter((name) => name.endsWith(ending)).sort()
    .map((name) => ({ name, text: Deno.readTextFileSync(`${path}/${name}`) }));
}
