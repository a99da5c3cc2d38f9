import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { Choice, Count, Group, Slider, Text, Tick } from "../fields.tsx";
import { Swatches } from "../swatches.tsx";
import { useAnswer, WorkshopContext } from "../workshop.ts";
import type { Choices, PaintTool } from "./strokes.ts";

interface Props {
  tool: PaintTool;
  choices: Choices;
  onChange(choices: Choices): void;
}

const STYLES: [string, string][] = [
  ["solid", "Solid"],
  ["mix:0.25", "Dither, light"],
  ["mix:0.5", "Dither, even"],
  ["mix:0.75", "Dither, heavy"],
  ["gradient", "Gradient"],
  ..."bricks planks boards tiles shingles waves stripes bars diagonal noise".split(" ")
    .map((name): [string, string] => [`pattern:${name}`, name[0].toUpperCase() + name.slice(1)]),
  ["tile", "A picture, tiled"],
  ["cover", "A picture, poured"],
];

const MEANINGS = [
  ["wall", "Wall", "#ffffff", "Feet cannot go here."],
  ["water", "Water", "#3377ff", "A wall, unless the room makes it a zone."],
  ["trigger", "Trigger", "#55ff55", "Stepping here sets off the zone or door of this name."],
  ["floor", "Floor", "#000000", "Takes away walls, water and triggers."],
  ["depth", "Depth", "#a63d40", "Hides whoever stands above its row."],
  ["flat", "No depth", "#000000", "Takes depth away."],
];

/** The `value` and `onChange` of one of the choices. */
function binder({ choices, onChange }: Props) {
  return <Name extends keyof Choices>(name: Name) => ({
    value: choices[name],
    onChange: (value: Choices[Name]) => onChange({ ...choices, [name]: value }),
  });
}

export function LookOptions(props: Props & { colors: [string, string][]; own: string }): VNode {
  const { tool, choices, colors, own, onChange } = props;
  const [workshop, bind] = [useContext(WorkshopContext), binder(props)];
  const pictures = useAnswer(() => workshop.list("picture"))?.filter((id) => id !== own) ?? [];
  const usesPicture = tool === "stamp" || ["tile", "cover"].includes(choices.style);
  return (
    <>
      <Group title="Colour">
        <Swatches
          colors={colors}
          first={choices.first}
          second={choices.second}
          onPick={(name, isSecond) =>
            onChange({ ...choices, [isSecond ? "second" : "first"]: name })}
        />
        <small>{choices.first} with {choices.second}. Right-click picks the second; X swaps.</small>
        {tool !== "stamp" && <Choice label="Paint" options={STYLES} {...bind("style")} />}
        {usesPicture && (
          <Choice label="Picture" options={[["", "Choose…"], ...pictures]} {...bind("picture")} />
        )}
        {["brush", "spray"].includes(tool) && <Slider label="Size" most={40} {...bind("size")} />}
        <div class="row">
          {tool === "stamp" ? <Tick label="Flip" {...bind("flip")} /> : (
            <>
              <Tick label="Outline" {...bind("outline")} />
              <Tick label="Rough edge" {...bind("rough")} />
            </>
          )}
        </div>
      </Group>
      <Group title="It also means">
        <Tick label="Upright: heroes go behind it" {...bind("upright")} />
        <Choice
          label="Ground"
          options={[["", "As it was"], "wall", "water", "floor"]}
          {...bind("alsoMark")}
        />
      </Group>
    </>
  );
}

export function MeaningOptions(props: Props): VNode {
  const [{ tool, choices, onChange }, bind] = [props, binder(props)];
  return (
    <Group title="Meaning">
      <div class="meanings">
        {MEANINGS.map(([meaning, name, color]) => (
          <button
            key={meaning}
            type="button"
            aria-pressed={meaning === choices.meaning}
            onClick={() => onChange({ ...choices, meaning })}
          >
            <i style={{ backgroundColor: color }} />
            {name}
          </button>
        ))}
      </div>
      <small>{MEANINGS.find(([meaning]) => meaning === choices.meaning)![3]}</small>
      {choices.meaning === "trigger" && (
        <Text
          label="Name"
          value={choices.trigger}
          onChange={(trigger = "trigger") => onChange({ ...choices, trigger })}
        />
      )}
      {choices.meaning === "depth" && (
        <Count label="Row" hint="the stroke's lowest" {...bind("row")} />
      )}
      {tool === "brush" && <Slider label="Size" most={40} {...bind("size")} />}
      {tool === "fill" && <Tick label="Fill follows the look" {...bind("followsLook")} />}
    </Group>
  );
}
