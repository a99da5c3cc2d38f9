import type { Control, Scene } from "../engine/scene/scene.ts";
import type { Call } from "../engine/world/json.ts";
import type { Condition } from "../rpc/condition.ts";
import type { Narration } from "../rpc/narrator/lane.ts";
import { Gallery } from "./art/gallery.ts";
import { Desk } from "./desk/desk.tsx";
import { preferredLanguage } from "./desk/language.tsx";
import { pickAt } from "./developer/picking.ts";
import { keepClear } from "./hud/clearing.ts";
import { Hud, showObstacle } from "./hud/hud.tsx";
import { noticeOfError, noticeOfEvent } from "./hud/notices.ts";
import { type Notice, Toasts } from "./hud/toasts.ts";
import { Input } from "./input/input.ts";
import { touchControls } from "./input/touch.tsx";
import { Link, type Request } from "./link/link.ts";
import type { Transport } from "./link/transport.ts";
import { meIn, newsOf } from "./match/wording.ts";
import { hearNarration, stopWaiting } from "./narrator/narrations.ts";
import { NarratorSettings } from "./narrator/narrator_settings.tsx";
import { Shell } from "./shell/shell.tsx";
import { MusicSettings } from "./sound/music_settings.tsx";
import { Speaker } from "./sound/speaker.ts";
import type { Point } from "./stage/glide.ts";
import { Theatre } from "./stage/theatre.ts";

const NO_CONTROLS = {};

/** Plays, in `index.html`'s elements, the world at the far end of `transport`. */
export function startViewer(transport: Transport): void {
  const hudElement = document.getElementById("hud")!;
  const stageElement = document.getElementById("stage")!;
  const request: Request = (method, params) => link.request(method, params);
  const gallery = new Gallery(request);
  const speaker = new Speaker(request);
  const theatre = new Theatre(stageElement, gallery, (error) => {
    const element = document.body.appendChild(hudElement.cloneNode() as HTMLElement);
    hudElement.remove();
    showObstacle(element, "This browser cannot draw the game", String(error));
    throw error;
  });
  theatre.onSubject = (around) => keepClear(hudElement, around);
  const input: Input = new Input({
    async send(control, mayBump) {
      const { stage } = theatre;
      if (!control.click || !stage?.gestures.isOn) return await send(control, mayBump);
      await clickAt(stage.crosshair, control);
    },
    spare: () => theatre.stage?.gestures.isOn ? theatre.stage.gestures : undefined,
    isBlocked: () => hud.hasDialog || shell.isOpen || document.body.dataset.state !== "live",
    start: () => shell.toggle(),
    changed() {
      const { controls, device } = input;
      stageElement.classList.toggle("aimed", device === "gamepad");
      // A place that the player roams is worked by touching it, and buttons would only cover it.
      const touch = device === "touch" && !shown?.stage.roam ? touchControls(input) : undefined;
      hud.show({ controls, device, touch, panels: input.prompts.within(shown?.panels ?? {}) });
      shell.render();
    },
  });
  const shell: Shell = new Shell({
    request,
    send,
    input,
    setVolumes: (volumes) => speaker.setVolumes(volumes),
    warn: tell,
    hold: (held) => link.hold(held || isEditing || desk.showsMods),
    lend: (view) => hud.show({ shell: view }),
  });
  shell.addSettings({ title: "Music", view: () => MusicSettings(speaker) });
  shell.addSettings({ title: "Narrator", view: () => NarratorSettings({ request }) });
  const toasts = new Toasts((shown) => hud.show({ toasts: shown }));
  const hud = new Hud(hudElement, {
    gallery,
    send,
    attempt,
    openMenu: (page) => shell.open(page),
    pause: () => shell.toggle(),
    setMuted: (muted) => speaker.setMuted(muted),
    dismiss: (key) => toasts.dismiss(key),
    setHidden: (hidden) => theatre.hidden = hidden,
  });

  let language = preferredLanguage();
  let isEditing = false;
  const desk: Desk = new Desk({
    request,
    gallery,
    scene: () => shown!,
    onEditing(isOpen) {
      isEditing = isOpen;
      if (theatre.stage) theatre.stage.isCovered = isOpen;
      input.releaseAll();
      link.hold(isOpen || shell.isOpen);
    },
    onMods(isOpen) {
      input.releaseAll();
      link.hold(isOpen || shell.isOpen);
    },
    send,
    setLanguage: (picked) => link.setLanguage(language = picked),
    showPlayers: () => shell.open("match"),
    isBound: (code) => input.isBound(code),
    lend: (parts) => hud.show(parts),
  }, language);
  let shown: Scene | undefined;
  let isOnlooker = false;
  let match: Condition["match"];

  function tell(notice: Notice | undefined): void {
    if (notice) toasts.add(input.prompts.within(notice));
  }

  async function send(call: Call, mayBump = false): Promise<void> {
    await attempt(call, mayBump);
  }

  async function attempt({ method, params }: Call, mayBump = false): Promise<boolean> {
    try {
      await request(method, params);
      return true;
    } catch (error) {
      const notice = noticeOfError(error);
      if (!(mayBump && notice?.kind === "refusal")) tell(notice);
      return false;
    }
  }

  async function clickAt(
    point: Point,
    { pixels, method, params }: Call & Partial<Control>,
  ): Promise<void> {
    const at = pixels ? theatre.stage!.pixelAt(point) : theatre.stage!.tileAt(point);
    if (at) await send({ method, params: { ...params, ...at } });
  }

  function refreshContent(): void {
    gallery.refresh();
    speaker.refresh();
    theatre.forgetPictures();
    desk.refreshLanguages();
    desk.editor.refresh();
    theatre.ready.then(() => shell.refresh(language));
  }

  const link = new Link(transport, {
    state(state) {
      document.body.dataset.state = state;
      hud.show({ state });
      if (state !== "live") input.releaseAll();
    },
    scene(scene, fresh) {
      theatre.show(scene, fresh);
      // Content may have changed while the connection was down.
      if (fresh) refreshContent();
      if (fresh) stopWaiting();
      if (document.title !== scene.title) document.title = scene.title;
      shown = scene;
      input.show(isOnlooker ? NO_CONTROLS : scene.controls);
      speaker.music.follow(scene.stage.music);
      const { title, histories, scores, words } = scene;
      hud.show({ title, histories, scores, words, panels: input.prompts.within(scene.panels) });
      if (hud.hasDialog) input.releaseAll();
      shell.show(scene);
    },
    condition(condition) {
      for (const text of newsOf(match, condition.match)) tell({ kind: "message", text });
      ({ match } = condition);
      input.isLagged = match !== undefined;
      isOnlooker = condition.replay !== undefined || (match !== undefined && !meIn(match)?.actor);
      input.show(isOnlooker ? NO_CONTROLS : shown!.controls);
      desk.show({ condition });
      shell.heed(condition);
    },
    event(event) {
      desk.hear(event);
      shell.hear(event);
      if (event.type === "sound") speaker.play(String(event.data.id));
      else if (event.type === "narration") hearNarration(event.data as Narration);
      else if (event.type === "contentChange") refreshContent();
      else tell(noticeOfEvent(event));
    },
    failed: (error) => tell(noticeOfError(error)),
  }, language);

  stageElement.addEventListener("click", ({ target, offsetX, offsetY }) => {
    const { stage } = theatre;
    if (!stage || !(target instanceof HTMLCanvasElement)) return;
    const tile = stage.tileAt({ x: offsetX, y: offsetY });
    if (!tile) return;
    if (desk.isPicking) {
      return void pickAt(tile, shown!, gallery, request)
        .then((picked) => desk.show({ picked }), (error) => tell(noticeOfError(error)));
    }
    for (const control of Object.values(input.controls)) {
      if (control.click) clickAt({ x: offsetX, y: offsetY }, control);
    }
  });
  link.connect();
}
