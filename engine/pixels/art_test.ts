import assert from "node:assert/strict";
import { Art } from "./art.ts";
import { fromRows } from "./bitmap.ts";

Deno.test("frames come from rows, sheets and mirrors, with own colours over the palette", () => {
  const art = new Art(
    {
      palette: "shared",
      colors: { a: "#01020380" },
      frames: {
        rows: { rows: ["a.b"] },
        flip: { mirror: "rows" },
        cut: { image: "s", region: [1, 1, 1, 1] },
      },
      animations: {},
    },
    { a: "#ffffff", b: "#040506" },
    () => fromRows(["..", ".c"], { c: "#070809" }),
  );
  const pixels = (name: string) => [...art.picture(art.clip(name))!.pixels];
  assert.deepEqual(pixels("rows"), [1, 2, 3, 128, 0, 0, 0, 0, 4, 5, 6, 255]);
  assert.deepEqual(pixels("flip"), [4, 5, 6, 255, 0, 0, 0, 0, 1, 2, 3, 128]);
  assert.deepEqual(pixels("cut"), [7, 8, 9, 255]);
});
