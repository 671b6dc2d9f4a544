import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { folder, noisebook } from "./command.js";
import { difference, open, pixels } from "./figures.js";
import { withPage } from "./harness.js";

test("a shared scene is text until it is run, and leaves the reader's draft alone", () =>
  withPage("webgpu", async (page) => {
    const source = "// <img src=x> é & 50%\nfn shade(frag: vec2f) -> vec4f { return grey(0.2); }";
    await open(page, "scene.html");
    const editor = page.locator("textarea");
    await editor.fill(source);
    await page.getByRole("button", { name: "Get a link" }).click();
    const link = await page.getByLabel("Link to this scene").inputValue();
    await editor.fill("// Mine.");

    await page.goto("about:blank");
    await page.goto(link);
    assert.equal(await page.locator("#scene pre").innerText(), source);
    assert.equal(await page.locator("#scene :is(canvas, img)").count(), 0);
    await page.getByRole("button", { name: "Run this scene" }).click();
    assert.deepEqual([...(await pixels(page.locator("figure"))).subarray(0, 4)], [51, 51, 51, 255]);
    await editor.fill("// Theirs, changed.");

    await open(page, "scene.html");
    assert.equal(await editor.inputValue(), "// Mine.");
  }));

// The first has no imports. The second imports from a file beside it, which the download must hold.
for (const start of ["", "17-sunset/stages"]) {
  test(`\`noisebook render\` draws the download of ${start || "a blank scene"} as the page does`, () =>
    withPage("webgpu", async (page) => {
      await open(page, "scene.html");
      const before = await page.locator("textarea").elementHandle();
      await page.getByLabel("Start from").selectOption(start);
      await before?.waitForElementState("hidden");
      const offer = page.waitForEvent("download");
      await page.getByRole("button", { name: "Download" }).click();
      await (await offer).saveAs(join(folder, "scene.wesl"));

      noisebook("render scene.wesl --size 1200x600 -o scene.png");
      const rendered = PNG.sync.read(readFileSync(join(folder, "scene.png"))).data;
      assert(difference(rendered, await pixels(page.locator("figure"))) <= 0.005);
    }));
}
