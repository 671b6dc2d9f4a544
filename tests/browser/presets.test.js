import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { folder, noisebook } from "./command.js";
import { difference, open } from "./figures.js";
import { BOOK, withPage } from "./harness.js";

/** @import { Locator } from "playwright-core" */

const SIDE = 320;

/**
 * Runs the command that a preset shows, at the page's size.
 * @param {Locator} preset
 */
async function baked(preset) {
  const [, ...words] = (await preset.locator("pre code").innerText()).trim().split(" ");
  words[words.indexOf("--size") + 1] = `${SIDE}`;
  noisebook(`${words.join(" ")} --cpu`);
  return PNG.sync.read(readFileSync(join(folder, words[words.indexOf("-o") + 1])));
}

for (const kind of /** @type {const} */ (["webgpu", "webgl"])) {
  test(`with ${kind}, a live preset is what its command bakes, 2×2, at a seed too big for an f32`, () =>
    withPage(kind, async (page) => {
      await open(page, "presets.html");
      // Its grain runs along x, so swapped axes would show.
      const preset = page.locator("[data-preset=wood]");
      await preset.getByLabel("Seed").fill("4000000001");
      await preset.and(page.locator(":not([aria-busy])")).waitFor();
      assert.equal(await preset.locator(".problems").innerText(), "");
      const command = await preset.locator("pre code").innerText();
      assert.match(command, / --seed 4000000001 /);
      const [tile, expected] = [
        await baked(preset),
        new PNG({ width: 2 * SIDE, height: 2 * SIDE }),
      ];
      for (const x of [0, SIDE])
        for (const y of [0, SIDE]) PNG.bitblt(tile, expected, 0, 0, SIDE, SIDE, x, y);
      const address = await preset
        .locator("canvas")
        .evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
      const live = PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
      const share = difference(live.data, expected.data);
      assert(share <= 0.005, `${command}: ${100 * share}% differs`);
    }));
}

test("a bad seed is refused, and the command keeps the last good one", () =>
  withPage("webgl", async (page) => {
    await open(page, "presets.html");
    const preset = page.locator("[data-preset=wood]");
    for (const seed of ["-1", "1.5", "4294967296", ""]) {
      await preset.getByLabel("Seed").fill(seed);
      assert.match(await preset.locator(".problems").innerText(), /whole number from 0/);
      assert.match(await preset.locator("pre code").innerText(), / --seed 0 /);
    }
    await preset.getByRole("button", { name: "Next seed" }).click();
    assert.match(await preset.locator("pre code").innerText(), / --seed 1 /);
  }));

test("with no GPU, the still is the baked tile and each shader is the export", () =>
  withPage(
    "neither",
    async (page) => {
      await open(page, "presets.html");
      const preset = page.locator("[data-preset=wood]");
      const count = noisebook("presets").trim().split("\n").length;
      assert.equal(await page.locator(".preset").count(), count);
      assert.equal(await preset.locator("input").count(), 0);
      const still = PNG.sync.read(readFileSync(new URL("live/presets/wood.png", BOOK)));
      assert.equal(difference(still.data, (await baked(preset)).data), 0);
      const extensions = { WGSL: "wgsl", GLSL: "glsl", HLSL: "hlsl", Godot: "gdshaderinc" };
      for (const [language, extension] of Object.entries(extensions)) {
        const flags = `--preset wood --tile --name wood --lang ${language}`;
        const expected = noisebook(`export ${flags}`);
        await preset.getByRole("button", { name: `Copy ${language}` }).click();
        await preset.getByText(`${language} copied`).waitFor();
        assert.equal(await page.evaluate(() => navigator.clipboard.readText()), expected);
        const link = await preset.getByText(`wood.${extension}`).getAttribute("href");
        assert.equal(readFileSync(new URL(link ?? "", BOOK), "utf8"), expected);
      }
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));
