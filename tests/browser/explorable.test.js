import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./figures.js";
import { withPage } from "./harness.js";

/** @import { Page } from "playwright-core" */

/**
 * Waits for the diagram, and reads its column of values.
 * @param {Page} page
 */
async function values(page) {
  await page.locator(".cell").scrollIntoViewIfNeeded();
  await page.locator("[data-explore]:not([aria-busy])").waitFor();
  return (await page.locator(".explorable td:last-child").allInnerTexts()).join(" ");
}

/**
 * Where a point of the cell is on the screen.
 * @param {Page} page
 * @param {number[]} point
 */
async function onScreen(page, [x, y]) {
  const box = await page.locator(".cell").boundingBox();
  assert(box);
  return { x: box.x + x * box.width, y: box.y + (1 - y) * box.height };
}

/**
 * @param {Page} page
 * @param {number[][]} path
 */
async function drag(page, ...path) {
  for (const point of path) {
    const { x, y } = await onScreen(page, point);
    await page.mouse.move(x, y);
    if (point === path[0]) await page.mouse.down();
  }
  await page.mouse.up();
}

/**
 * The red in the cell's lower left pixel.
 * @param {Page} page
 */
function redAtA(page) {
  return page
    .locator(".cell canvas")
    .evaluate(
      (/** @type {HTMLCanvasElement} */ canvas) =>
        canvas.getContext("2d")?.getImageData(0, canvas.height - 1, 1, 1).data[0],
    );
}

// The second position, (0.75, 0.25), is worked by hand from u = (459/512, 53/512).
for (const kind of /** @type {const} */ (["webgpu", "webgl"])) {
  test(`with ${kind}, the value noise diagram follows its point and heights`, () =>
    withPage(kind, async (page) => {
      await open(page, "04-value-noise.html");
      const example = "0.10352 0.50000 0.26211 0.42070 0.34141";
      assert.equal(await values(page), example);
      assert.equal(await redAtA(page), 51);
      await drag(page, [0.25, 0.5], [0.75, 0.25]);
      assert.equal(await values(page), "0.89648 0.10352 0.73789 0.57930 0.72147");
      await page.getByRole("slider", { name: "a", exact: true }).fill("1");
      assert.equal(await values(page), "0.89648 0.10352 0.82070 0.57930 0.79571");
      assert.equal(await redAtA(page), 255);
      await drag(page, [0.5, 0.5], [1.2, -0.1]);
      assert.equal(await values(page), "1.00000 0.00000 0.80000 0.60000 0.80000");
      await page.getByRole("button", { name: "Back to the example" }).click();
      assert.equal(await values(page), example);
    }));

  test(`with ${kind}, the gradient noise diagram follows the keys and its arrows`, () =>
    withPage(kind, async (page) => {
      await open(page, "05-gradient-noise.html");
      assert.equal(
        await values(page),
        "0.25000 0.50000 −0.25000 0.50000 0.10352 0.50000 0.27588 −0.17236 0.05176",
      );
      const presses = { "Shift+ArrowRight": 5, "Shift+ArrowDown": 2, ArrowDown: 5 };
      await page.locator(".cell .point").focus();
      for (const [key, count] of Object.entries(presses))
        for (let done = 0; done < count; done++) await page.keyboard.press(key);
      assert.equal(
        await values(page),
        "0.75000 0.25000 −0.75000 0.75000 0.89648 0.10352 0.30176 0.59473 0.33208",
      );
      await drag(page, [0.2, 0], [0, 0.8]);
      assert.equal(
        await values(page),
        "0.25000 0.25000 −0.75000 0.75000 0.89648 0.10352 0.25000 0.59473 0.28568",
      );
    }));
}

test("at every angle, the gradient noise diagram's printed numbers give its printed results", () =>
  withPage("webgl", async (page) => {
    await open(page, "05-gradient-noise.html");
    await values(page);
    for (let turn = 0; turn <= 90; turn++) {
      // The corners share the angles, while the point visits the edges and places between them.
      const [x, y] = [37, 61].map((step) => ((turn * step) % 101) / 100);
      const settings = { x, y, a: turn, b: turn + 90, c: turn + 180, d: turn + 270 };
      const table = await page.locator("[data-explore]").evaluate(async (holder, settings) => {
        for (const [name, value] of Object.entries(settings)) {
          const slider = holder.querySelector(`input[aria-label=${name}]`) ?? holder;
          Object.assign(slider, { value }).dispatchEvent(new Event("input"));
        }
        while (holder.ariaBusy) await new Promise(requestAnimationFrame);
        return [...holder.querySelectorAll("tr")].map((row) => row.innerText);
      }, settings);
      const rows = table.map((row) =>
        (row.replaceAll("−", "-").match(/-?\d\.\d+/g) ?? []).map(Number),
      );

      for (const [corner, [gx, gy, dx, dy, product]] of rows.slice(0, 4).entries()) {
        assert(Math.abs(gx * dx + gy * dy - product) < 1e-9, table[corner]);
        const angle = ((turn + 90 * corner) * Math.PI) / 180;
        assert(Math.hypot(gx - Math.cos(angle), gy - Math.sin(angle)) < 1e-3, table[corner]);
      }
      /** @type {(from: number, to: number, t: number) => number} */
      const mix = (from, to, t) => from + (to - from) * t;
      const quintic = (/** @type {number} */ t) => 6 * t ** 5 - 15 * t ** 4 + 10 * t ** 3;
      const [a, b, c, d, ux, uy, lower, upper] = rows.map((row) => Number(row.at(-1)));
      const steps = [quintic(x), quintic(y), mix(a, b, ux), mix(c, d, ux), mix(lower, upper, uy)];
      // These steps start from rounded values, so the last place may be out by one or two.
      for (const [step, expected] of steps.entries())
        assert(Math.abs(expected - rows[4 + step][0]) <= 2e-5, table.join("\n"));
    }
  }));

test("on a phone, a finger drags the point and not the page", () =>
  withPage(
    "webgl",
    async (page) => {
      await open(page, "04-value-noise.html");
      await values(page);
      const session = await page.context().newCDPSession(page);
      const [from, to] = [await onScreen(page, [0.25, 0.5]), await onScreen(page, [0.75, 0.25])];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      assert.match(await values(page), / 0\.72147$/);
      assert.deepEqual(await onScreen(page, [0.75, 0.25]), to);
    },
    { hasTouch: true, viewport: { width: 390, height: 800 } },
  ));

test("with no GPU, there is no diagram", () =>
  withPage("neither", async (page) => {
    await open(page, "04-value-noise.html");
    assert.equal(await page.locator("[data-explore]").innerHTML(), "");
  }));
