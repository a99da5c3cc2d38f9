import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Bitmap } from "../../../engine/pixels/bitmap.ts";
import { findClip, frameAt } from "../../../engine/pixels/clip.ts";
import type { Animation, Sprite } from "../../../engine/scene/art.ts";
import { Choice, Count, Group, Press, Text } from "../fields.tsx";
import { Thumbnail } from "../shelf.tsx";
import { withMember } from "../workshop.ts";
import { nameOf } from "./frames.ts";

interface Props {
  sprite: Sprite;
  /** The frame being painted. */
  frame: string;
  aspect: number;
  cel(name: string): Bitmap | undefined;
  change(revise: (sprite: Sprite) => Sprite): Promise<boolean>;
}

const PREVIEW_MS = 60;

function Preview(
  { sprite, name, cel, aspect }: Omit<Props, "frame" | "change"> & { name: string },
): VNode {
  const [shown, show] = useState<string>();
  useEffect(() => {
    const clip = findClip(sprite, name);
    const timer = setInterval(
      () => show(frameAt(clip, performance.now() / 1000, 0, 0)),
      PREVIEW_MS,
    );
    return () => clearInterval(timer);
  }, [sprite, name]);
  return (
    <div class="preview">
      <Thumbnail picture={shown === undefined ? undefined : cel(shown)} aspect={aspect} />
    </div>
  );
}

/** A sprite's animations, one of which plays. */
export function Loops({ frame, change, ...props }: Props): VNode {
  const { animations } = props.sprite;
  const names = Object.keys(animations);
  const [wanted, choose] = useState("");
  const name = names.includes(wanted) ? wanted : names.at(0);
  const put = (name: string, loop?: Animation): Promise<boolean> =>
    change((it) => ({ ...it, animations: withMember(it.animations, name, loop) }));
  async function add(name: string | undefined): Promise<void> {
    if (!name) return;
    if (names.includes(name) || await put(name, { frames: [frame], seconds: 1, scatter: false })) {
      choose(name);
    }
  }
  const loop = animations[name!];
  /** A frame keeps its weight. */
  const stepsIn = (text: string): Animation["frames"] =>
    text.split(/[\s,]+/).filter(Boolean).map((word) =>
      loop.frames.find((it) => nameOf(it) === word) ?? word
    );
  return (
    <Group title="Loops">
      {name !== undefined && (
        <>
          <Choice label="Loop" value={name} options={names} onChange={choose} />
          <Preview {...props} name={name} />
          <Text
            label="Frames"
            value={loop.frames.map(nameOf).join(" ")}
            onChange={(text = "") => put(name, { ...loop, frames: stepsIn(text) })}
          />
          <Count
            label="Seconds"
            value={loop.seconds}
            onChange={(seconds = 1) => put(name, { ...loop, seconds })}
          />
          <div class="row">
            <Press onClick={() => put(name, { ...loop, frames: [...loop.frames, frame] })}>
              Add this frame
            </Press>
            <Press onClick={() => put(name)}>Delete loop</Press>
          </div>
        </>
      )}
      <Text label="New loop" hint="walk-left" value={undefined} onChange={add} />
    </Group>
  );
}
