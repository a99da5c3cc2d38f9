/** Runs in a page: plays the viewer's music into memory, faster than it would be heard. */
import { Jukebox } from "../../viewer/sound/jukebox.ts";
import { Mixer } from "../../viewer/sound/mixer.ts";

const ALL = ["voices", "mood", "file"];

/** `cues` is by the whole second. A file is given as base64, and so is the left ear's sound. */
globalThis.record = async ({ cues, seconds, rate }) => {
  const context = new OfflineAudioContext(2, seconds * rate, rate);
  const mixer = new Mixer(context, { master: 1, music: 1, effects: 1 });
  const jukebox = new Jukebox(mixer);
  async function cue(second) {
    const { piece, outputs = ALL, volumes } = cues[second] ?? {};
    if (volumes) mixer.setVolumes(volumes);
    if (piece) {
      const read = () => Promise.resolve(new Blob([Uint8Array.fromBase64(piece.file)]));
      const file = piece.file && { name: "tone", read };
      await jukebox.play({ id: "piece", beats: 4, loop: true, gain: 1, ...piece, file }, outputs);
    }
    jukebox.advance();
  }
  await cue(0);
  for (let second = 1; second < seconds; second++) {
    context.suspend(second).then(() => cue(second)).then(() => context.resume());
  }
  const samples = (await context.startRendering()).getChannelData(0);
  return { sound: new Uint8Array(samples.buffer).toBase64(), problems: jukebox.problems };
};
