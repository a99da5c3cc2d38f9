import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import type { BenchProps } from "../editor.tsx";
import { Choice, Maker, Press, Tabs } from "../fields.tsx";
import { useShortcuts } from "../shortcuts.ts";
import { useAnswer, useKept, WorkshopContext } from "../workshop.ts";
import { Painting } from "./painting.tsx";
import { Placing } from "./placing.tsx";
import { readSetting } from "./setting.ts";

const MODES = ["Look", "Meaning", "Place"] as const;

export function RoomBench({ scene: { stage }, onClose }: BenchProps): VNode {
  const workshop = useContext(WorkshopContext);
  const rooms = useAnswer(() => workshop.list("room")) ?? [];
  const [chosen, choose] = useState(stage.place);
  const [mode, setMode] = useKept<typeof MODES[number]>("room mode", "Look");
  const id = rooms.includes(chosen) ? chosen : rooms.at(0);
  const read = useAnswer(
    async () => id === undefined ? undefined : await readSetting(workshop, id),
    [
      id,
    ],
  );
  const setting = read?.id === id ? read : undefined;

  async function make(id: string, width: number, height: number): Promise<boolean> {
    const horizon = Math.floor(height * 0.4);
    const strokes = [
      { color: "green" },
      ...horizon > 0
        ? [{ rect: [0, 0, width, horizon], gradient: ["light-blue", "light-cyan"] }]
        : [],
    ];
    const { aspect, palette } = setting?.picture ?? {};
    const picture = { width, height, aspect, palette, strokes };
    const isMade = await workshop.create({
      room: { [id]: { horizon } },
      picture: { [id]: picture },
    });
    if (isMade) choose(id);
    return isMade;
  }

  async function walk(spawn?: string): Promise<void> {
    const stays = id === stage.place && spawn === undefined;
    const go = (): Promise<unknown> =>
      workshop.request("room.go", { room: id!, ...spawn && { spawn } });
    if (await workshop.run(async () => stays || await go())) onClose();
  }

  useShortcuts({
    ...Object.fromEntries(MODES.map((mode, i) => [i + 1, () => setMode(mode)])),
    w: () => walk(),
  });
  const { width = 160, height = 168 } = setting?.picture ?? {};
  return (
    <>
      <nav>
        <Choice label="Room" value={id ?? ""} options={rooms} onChange={choose} />
        <Maker kind="room" size={[width, height]} onMake={make} />
        <span class="spacer" />
        <Tabs label="Layer (1, 2, 3)" value={mode} names={MODES} onChange={setMode} />
        <Press title="W" onClick={() => walk()}>▶ Walk it</Press>
      </nav>
      {setting && (mode === "Place"
        ? <Placing key={id} setting={setting} rooms={rooms} onWalk={walk} />
        : <Painting key={id} setting={setting} layer={mode} />)}
    </>
  );
}
