/** Works the editor as a person would, with the mouse. */

export function editorOf(page) {
  const editor = page.getByRole("dialog", { name: "Editor" });
  const canvas = editor.locator("canvas[data-view]");

  /** The middle of a cell, on the page. */
  async function pointOf(x, y) {
    const corner = await canvas.boundingBox();
    const [left, top, across, down] = (await canvas.getAttribute("data-view")).split(",").map(
      Number,
    );
    return [corner.x + left + (x + 0.5) * across, corner.y + top + (y + 0.5) * down];
  }

  return {
    editor,
    press: (name) => editor.getByRole("button", { name, exact: true }).click(),
    choose: (label, value) => editor.getByLabel(label, { exact: true }).selectOption(value),
    says: (text) => editor.getByText(text).first().waitFor(),
    async open() {
      await page.keyboard.press("F3");
      await canvas.waitFor();
    },
    /** Through each `[x, y]`. With one, it is a click. */
    async drag(...cells) {
      for (const [i, cell] of cells.entries()) {
        await page.mouse.move(...await pointOf(...cell));
        if (i === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
  };
}
