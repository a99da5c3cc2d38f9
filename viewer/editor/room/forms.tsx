import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Room } from "../../../plugins/room/schema.ts";
import { Choice, Count, Group, Press, Text } from "../fields.tsx";
import { useAnswer, withMember, WorkshopContext } from "../workshop.ts";
import { amended, type Fixture, OPPOSITES, renamed } from "./fixtures.ts";

interface Props {
  room: Room;
  rooms: string[];
  change(revise: (room: Room) => Room): Promise<boolean>;
}

const NONE = ["", "—"] as const;
const TITLES = { things: "Thing", spawns: "Spawn", exits: "Exit", zones: "Zone" };

export function RoomForm({ id, room, rooms, change }: Props & { id: string }): VNode {
  const workshop = useContext(WorkshopContext);
  const music = useAnswer(() => workshop.list("music")) ?? [];

  /** The way back comes with it if that edge is free, and goes with it. */
  const link = (edge: string) => (to: string): unknown =>
    workshop.edit(async () => {
      const back = OPPOSITES[edge];
      const changed: Record<string, Room> = {};
      async function lead(id: string, edge: string, to: string, onlyFrom?: string): Promise<void> {
        const room = changed[id] ?? await workshop.get<Room>("room", id);
        if (onlyFrom !== undefined && (room.exits[edge]?.to ?? "") !== onlyFrom) return;
        const exit = to ? { ...room.exits[edge], to, spawn: undefined } : undefined;
        changed[id] = { ...room, exits: withMember(room.exits, edge, exit) };
      }
      const before = (await workshop.get<Room>("room", id)).exits[edge]?.to;
      if (before) await lead(before, back, "", id);
      await lead(id, edge, to);
      if (to) await lead(to, back, id, "");
      return { room: changed };
    });
  return (
    <Group title="Room">
      <Text label="Name" value={room.name} onChange={(name) => change((it) => ({ ...it, name }))} />
      {music.length > 0 && (
        <Choice
          label="Music"
          value={room.music ?? ""}
          options={[NONE, ...music]}
          onChange={(music) => change((it) => ({ ...it, music: music || undefined }))}
        />
      )}
      {Object.keys(OPPOSITES).map((edge) => (
        <Choice
          key={edge}
          label={`${edge[0].toUpperCase()}${edge.slice(1)} to`}
          value={room.exits[edge]?.to ?? ""}
          options={[NONE, ...rooms]}
          onChange={link(edge)}
        />
      ))}
    </Group>
  );
}

export function FixtureForm({ room, rooms, sprites, fixture, change, onSelect, onWalk }: Props & {
  sprites: string[];
  fixture: Fixture;
  onSelect(fixture: Fixture): void;
  onWalk(spawn: string): void;
}): VNode {
  const workshop = useContext(WorkshopContext);
  const { part, name } = fixture;
  const fields = room[part][name] as Record<string, string | undefined> & { wander?: number };
  const spawns = useAnswer(
    async () => fields.to ? Object.keys((await workshop.get<Room>("room", fields.to)).spawns) : [],
    [fields.to],
  ) ?? [];
  const set = (fields: object): unknown => change((room) => amended(room, fixture, fields));
  const text = (field: string, label: string, hint?: string): VNode => (
    <Text
      label={label}
      hint={hint}
      value={fields[field]}
      onChange={(it) => set({ [field]: it })}
    />
  );
  const choice = (field: string, label: string, options: string[]): VNode => (
    <Choice
      label={label}
      value={fields[field] ?? ""}
      options={[NONE, ...options]}
      onChange={(it) => set({ [field]: it || undefined })}
    />
  );
  async function rename(to: string | undefined): Promise<void> {
    if (to && await change((room) => renamed(room, fixture, to))) onSelect({ part, name: to });
  }
  const facing = choice("facing", "Facing", ["up", "down", "left", "right"]);
  return (
    <Group title={TITLES[part]}>
      <Text label="Id" value={name} onChange={rename} />
      {part === "things" && (
        <>
          {text("name", "Called")}
          {choice("sprite", "Sprite", sprites)}
          {facing}
          {text("when", "When", "always")}
          <Count
            label="Wanders"
            hint="pixels"
            value={fields.wander}
            onChange={(wander) => set({ wander })}
          />
        </>
      )}
      {part === "spawns" && facing}
      {part === "exits" && (
        <>
          <Choice
            label="Leads to"
            value={fields.to!}
            options={rooms}
            onChange={(to) => set({ to, spawn: undefined })}
          />
          {choice("spawn", "At spawn", spawns)}
          {text("when", "When", "always")}
        </>
      )}
      {part === "zones" && <>{text("name", "Called")}{text("open", "Open when", "always")}</>}
      {(part === "exits" || part === "zones") && text("otherwise", "Else say")}
      <div class="row">
        {part === "spawns" && <Press onClick={() => onWalk(name)}>Walk from here</Press>}
        <Press title="Delete" onClick={() => change((room) => amended(room, fixture))}>
          Delete
        </Press>
      </div>
    </Group>
  );
}
