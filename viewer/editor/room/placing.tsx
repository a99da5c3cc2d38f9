import type { VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Room } from "../../../plugins/room/schema.ts";
import { type Drag, Easel } from "../easel.tsx";
import { Choice, Group } from "../fields.tsx";
import { holds, type Sheet, spanOf } from "../sheet.ts";
import { nudges, useShortcuts } from "../shortcuts.ts";
import { Toolbox } from "../tools.tsx";
import { freshName, useAnswer, useKept, WorkshopContext } from "../workshop.ts";
import { amended, COLORS, type Fixture, fixturesOf, moved, type Part } from "./fixtures.ts";
import { FixtureForm, RoomForm } from "./forms.tsx";
import { drawRoom, readCanvas, type Setting } from "./setting.ts";

const TOOLS = ["select", "thing", "spawn", "door", "zone", "horizon"] as const;

interface Props {
  setting: Setting;
  rooms: string[];
  onWalk(spawn?: string): void;
}

/** Places and moves a room's things, spawns, exits and zones. */
export function Placing({ setting, rooms, onWalk }: Props): VNode {
  const workshop = useContext(WorkshopContext);
  const { id, picture, pictureId } = setting;
  const [tool, setTool] = useKept<typeof TOOLS[number]>("place tool", "select");
  const [wantedSprite, setSprite] = useKept("place sprite", "");
  const [wantedRoom, setTo] = useKept("place door", "");
  const [chosen, select] = useState<Fixture>();
  /** The room as the drag under way would leave it. */
  const [draft, setDraft] = useState<Room>();
  useEffect(() => setDraft(undefined), [setting]);
  const canvas = useAnswer(() => readCanvas(workshop, pictureId, [], true), [pictureId]);
  const sprites = useAnswer(() => workshop.list("sprite")) ?? [];
  const thingIds =
    useAnswer(async () =>
      Object.values(await workshop.all<Room>("room")).flatMap(({ things }) => Object.keys(things))
    ) ?? [];
  const room = draft ?? setting.room;
  const selected = chosen && room[chosen.part][chosen.name] ? chosen : undefined;
  const sprite = sprites.includes(wantedSprite) ? wantedSprite : sprites.at(0);
  const to = rooms.includes(wantedRoom) ? wantedRoom : rooms.find((it) => it !== id) ?? id;
  const change = (revise: (room: Room) => Room): Promise<boolean> =>
    workshop.change("room", id, revise);

  /** What a drag is about, and what it does to a room. */
  function effectOf({ points }: Drag): [Fixture | undefined, ((room: Room) => Room)?] {
    const inside = points.map(({ x, y }) => ({
      x: Math.min(Math.max(x, 0), picture.width - 1),
      y: Math.min(Math.max(y, 0), picture.height - 1),
    }));
    const [from, at, { x, y, width, height }] = [inside[0], inside.at(-1)!, spanOf(inside)];
    const add = (
      part: Part,
      stem: string,
      fields: object,
      taken = Object.keys(setting.room[part]),
    ): ReturnType<typeof effectOf> => {
      const fixture = { part, name: freshName(stem, taken) };
      return [fixture, (room) => amended(room, fixture, fields)];
    };
    if (tool === "thing") {
      return add("things", sprite?.replace(/.*:/, "") ?? "thing", { sprite, ...at }, thingIds);
    }
    if (tool === "spawn") return add("spawns", "spawn", at);
    if (tool === "door") return add("exits", "door", { to, area: [x, y, width, height] });
    if (tool === "zone") return add("zones", "zone", { area: [x, y, width, height] });
    if (tool === "horizon") return [undefined, (room) => ({ ...room, horizon: at.y })];
    const hit = fixturesOf(setting, workshop.gallery).findLast(({ box }) =>
      box && holds(box, from)
    );
    const isMoved = hit && (at.x !== from.x || at.y !== from.y);
    return [hit, isMoved ? (room) => moved(room, hit, at.x - from.x, at.y - from.y) : undefined];
  }

  function drag(drag: Drag): void {
    const [fixture, revise] = effectOf(drag);
    select(fixture);
    setDraft(revise?.(setting.room));
  }

  function drop(drag: Drag): void {
    const [, revise] = effectOf(drag);
    if (revise) change(revise);
    setTool("select");
  }

  const fixtures = fixturesOf({ room, picture }, workshop.gallery);
  const isSelected = ({ part, name }: Fixture): boolean =>
    part === selected?.part && name === selected.name;
  function draw(sheet: Sheet): void {
    if (canvas) drawRoom(sheet, canvas, room.things, workshop.gallery, 0.2);
    if (room.horizon > 0) {
      sheet.frame({ x: 0, y: room.horizon, width: picture.width, height: 0 }, "#ccc", "horizon");
    }
    for (const it of fixtures) {
      const isNamed = isSelected(it) || it.part !== "things";
      if (it.box) {
        sheet.frame(it.box, isSelected(it) ? "#fff" : COLORS[it.part], isNamed ? it.label : "");
      }
    }
  }

  const remove = (): unknown => selected && change((room) => amended(room, selected));
  useShortcuts({
    ...nudges((x, y) => selected && change((room) => moved(room, selected, x, y))),
    delete: remove,
    backspace: remove,
    escape: () => select(undefined),
  });
  return (
    <>
      <Toolbox names={TOOLS} tool={tool} onPick={setTool} />
      <Easel {...picture} draw={draw} onDrag={drag} onDrop={drop} />
      <aside>
        {tool === "thing" && (
          <Group title="Click to place">
            <Choice label="Sprite" value={sprite ?? ""} options={sprites} onChange={setSprite} />
          </Group>
        )}
        {tool === "door" && (
          <Group title="Drag out a door">
            <Choice label="Leads to" value={to} options={rooms} onChange={setTo} />
          </Group>
        )}
        {selected && tool === "select" && (
          <FixtureForm
            key={`${selected.part} ${selected.name}`}
            {...{ room, rooms, sprites, change, onWalk }}
            fixture={selected}
            onSelect={select}
          />
        )}
        <RoomForm id={id} room={room} rooms={rooms} change={change} />
        <Group title="In this room">
          <div class="listing">
            {fixtures.map((it) => (
              <button
                key={it.part + it.name}
                type="button"
                aria-pressed={isSelected(it)}
                onClick={() => (select(it), setTool("select"))}
              >
                <i style={{ backgroundColor: COLORS[it.part] }} />
                {it.label}
              </button>
            ))}
          </div>
        </Group>
      </aside>
    </>
  );
}
