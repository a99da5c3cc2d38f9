/** The one module that comes from outside a mod. */
export const EXTERNAL = "tickwright";

const CODE = /\.(ts|js|json)$/;

/** Finds the file that `specifier` means in `importer`, or says why there is none. */
export function resolve(
  specifier: string,
  importer: string,
  files: ReadonlyMap<string, string>,
): { file: string } | { problem: string } {
  if (specifier === EXTERNAL) return { file: EXTERNAL };
  const refuse = (why: string): { problem: string } => ({
    problem: `cannot import "${specifier}": ${why}`,
  });
  if (!/^\.\.?(\/|$)/.test(specifier)) {
    return refuse(`a mod may import only "${EXTERNAL}" and its own files, as in "./crops.ts"`);
  }

  const parts = importer.split("/").slice(0, -1);
  for (const part of specifier.split("/")) {
    if (part === "..") {
      if (parts.pop() === undefined) return refuse("it is outside the mod's folder");
    } else if (part !== "." && part !== "") parts.push(part);
  }
  const path = parts.join("/");
  const candidates = [
    path,
    ...[".ts", ".js", ".json"].map((extension) => path + extension),
    // TypeScript's convention is to name the file that it would emit.
    path.replace(/\.js$/, ".ts"),
    ...["index.ts", "index.js"].map((index) => [...parts, index].join("/")),
  ].filter((candidate) => CODE.test(candidate));

  const file = candidates.find((candidate) => files.has(candidate));
  if (file) return { file };
  if (files.has(path)) return refuse("only .ts, .js and .json files can be imported");
  const folded = candidates.map((candidate) => candidate.toLowerCase());
  const near = [...files.keys()].sort().find((other) => folded.includes(other.toLowerCase()));
  return refuse(
    near
      ? `the file is named "${near}", and letter case must match`
      : `there is no file "${path}" in the mod`,
  );
}
