import { reportMistakes } from "../content/checked.ts";
import type { Findings } from "../content/problem.ts";
import type { Picture } from "../picture/schema.ts";
import { messageOf } from "../sim/fault.ts";
import type { Build } from "./build.ts";

/** Throws `LoadError` if a file that a picture's stroke pours cannot be decoded. */
export async function checkImages(build: Build, findings: Findings): Promise<void> {
  const { content } = build;
  const seen = new Set<string>();
  for (const [id, picture] of content.ids("picture", {})) {
    for (const [i, { image }] of (picture as Picture).strokes.entries()) {
      if (image === undefined || seen.has(image)) continue;
      seen.add(image);
      const { decodePhoto } = await import("../render/photo.ts");
      try {
        decodePhoto(content.assets.get(image)!());
      } catch (error) {
        const flaw = { path: ["strokes", i, "image"], message: `${image}: ${messageOf(error)}` };
        reportMistakes(build.traceOf("picture", id)!, `picture "${id}"`, [flaw], findings);
      }
    }
  }
  findings.throwIfAny();
}
