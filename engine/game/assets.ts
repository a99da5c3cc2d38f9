import { reportMistakes } from "../content/checked.ts";
import type { Findings } from "../content/problem.ts";
import { whyNoFont } from "../core/font.ts";
import type { Picture } from "../picture/schema.ts";
import type { Font } from "../scene/theme.ts";
import { messageOf } from "../sim/fault.ts";
import type { Build } from "./build.ts";

/** Throws `LoadError` if a font's file, or one that a picture's stroke pours, cannot be read. */
export async function checkAssets(build: Build, findings: Findings): Promise<void> {
  checkFonts(build, findings);
  await checkImages(build, findings);
  findings.throwIfAny();
}

function checkFonts(build: Build, findings: Findings): void {
  for (const [id, font] of build.content.ids("font", {})) {
    const { file } = font as Pick<Font, "file">;
    const why = file && whyNoFont(build.content.assets.get(file)!());
    if (!why) continue;
    const flaw = { path: ["file"], message: `${file}: ${why}` };
    reportMistakes(build.traceOf("font", id)!, `font "${id}"`, [flaw], findings);
  }
}

async function checkImages(build: Build, findings: Findings): Promise<void> {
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
}
