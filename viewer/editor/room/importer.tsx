import type { VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Picture, Stroke } from "../../../engine/picture/schema.ts";
import { messageOf } from "../../desk/polling.ts";
import { Choice, Count, Group, Press, Tick } from "../fields.tsx";
import { freshName, useAnswer, WorkshopContext } from "../workshop.ts";
import type { Setting } from "./setting.ts";

const MAX_BYTES = 16 * 2 ** 20;

type Use = "stamp" | "tile" | "cover";

interface Props {
  setting: Setting;
  onPreview(stroke: Stroke | undefined): void;
  /** The import is a picture now, which the next stroke is to use. */
  onKept(picture: string, use: Use): void;
}

/** Makes a PNG or JPEG into a picture of rows, which can be undone and saved like any other. */
export function Importer({ setting: { picture, pictureId }, onPreview, onKept }: Props): VNode {
  const workshop = useContext(WorkshopContext);
  const { aspect, palette } = picture;
  const [file, setFile] = useState<{ name: string; base64: string }>();
  const [form, setForm] = useState({
    width: picture.width,
    height: picture.height,
    fit: "cover",
    dither: true,
  });
  const made = useAnswer(async () => {
    if (!file) return undefined;
    const params = { base64: file.base64, ...form, aspect, ...palette && { palette } };
    return await workshop.request<string[]>("render.quantize", params).then(
      (rows) => ({ file, form, rows }),
      (error) =>
        workshop.say({
          text: `${file.name}: ${messageOf(error).replace(/^.*base64: /, "")}`,
          isError: true,
        }),
    );
  }, [file, form]);
  const rows = made && made.file === file && made.form === form ? made.rows : undefined;
  useEffect(() => {
    if (rows || !file) onPreview(rows && { rows });
  }, [rows, file]);

  async function open(input: HTMLInputElement): Promise<void> {
    const chosen = input.files?.[0];
    if (!chosen) return;
    if (chosen.size > MAX_BYTES) {
      workshop.say({
        text: `${chosen.name}: expected at most 16 MB, found ${chosen.size} bytes`,
        isError: true,
      });
    } else {
      workshop.say(undefined);
      setFile({ name: chosen.name, base64: new Uint8Array(await chosen.arrayBuffer()).toBase64() });
    }
    input.value = "";
  }

  async function keep(use?: Use): Promise<void> {
    const stem =
      file!.name.replace(/\.\w+$/, "").toLowerCase().match(/[a-z][a-z\d]*|\d+/g)?.join("-") ?? "";
    let id = "";
    const isKept = await workshop.edit(async () => {
      id = freshName(
        /^[a-z]/.test(stem) ? stem.slice(0, 40) : "import",
        await workshop.list("picture"),
      );
      const own = { width: form.width, height: form.height, aspect, palette, strokes: [{ rows }] };
      const host = await workshop.get<Picture>("picture", pictureId);
      const placed = { ...host, strokes: [...host.strokes, { stamp: id }] };
      return { picture: { [id]: own, ...!use && { [pictureId]: placed } } };
    });
    if (!isKept) return;
    setFile(undefined);
    if (use) onKept(id, use);
  }

  const side = (name: "width" | "height") => ({
    value: form[name],
    onChange: (value = picture[name]) => setForm({ ...form, [name]: value }),
  });
  return (
    <Group title="Import">
      <label class="file">
        {file?.name ?? "Choose a PNG or JPEG…"}
        <input
          type="file"
          aria-label="Import a picture"
          accept="image/png,image/jpeg"
          onChange={({ currentTarget }) => open(currentTarget)}
        />
      </label>
      {file && (
        <>
          <div class="row">
            <Count label="Width" {...side("width")} />
            <Count label="Height" {...side("height")} />
          </div>
          <Choice
            label="Fit"
            value={form.fit}
            options={["cover", "contain", "stretch"]}
            onChange={(fit) => setForm({ ...form, fit })}
          />
          <Tick
            label="Dither"
            value={form.dither}
            onChange={(dither) => setForm({ ...form, dither })}
          />
          <div class="row">
            <Press class="main" disabled={!rows} onClick={() => keep()}>Place</Press>
            <Press title="Click where it goes" disabled={!rows} onClick={() => keep("stamp")}>
              As stamp
            </Press>
            <Press title="Tile the next shape" disabled={!rows} onClick={() => keep("tile")}>
              As tile
            </Press>
            <Press title="Pour into the next shape" disabled={!rows} onClick={() => keep("cover")}>
              To pour
            </Press>
            <Press onClick={() => setFile(undefined)}>Cancel</Press>
          </div>
        </>
      )}
    </Group>
  );
}
