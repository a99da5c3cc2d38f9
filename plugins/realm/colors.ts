import { hexColor } from "tickwright";

/** Hues step by the golden angle, so that any few differ. Players' are the vivid ones. */
export function colorOf(index: number, isVivid: boolean): string {
  const hue = (index * 137.508 + 268) % 360;
  const [saturation, light] = isVivid
    ? [0.95, 0.5]
    : [0.42 + index % 3 * 0.08, 0.54 + index % 4 * 0.055];
  const spread = saturation * Math.min(light, 1 - light);
  const channels = [0, 8, 4].map((offset) => {
    const sector = (offset + hue / 30) % 12;
    const level = light - spread * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
    return 255 * level;
  });
  return hexColor(channels);
}
