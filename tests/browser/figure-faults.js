// What can be wrong with a live figure. Each check returns a line for each fault that it finds.

import { readFileSync } from "node:fs";
import { difference, sample, sampleOfStill, some, still, strideFor } from "./figures.js";
import { ROOT } from "./harness.js";

/** @import { Locator } from "playwright-core" */
/** @import { Plan } from "live/data.js" */
/** @import { View } from "./figures.js" */

/**
 * A figure must be its still, but for one pixel in 200.
 * @param {Locator} figure
 * @param {Plan} plan
 */
export async function unlikeStill(figure, plan) {
  const stride = strideFor(plan, 2000);
  const drawn = await sample(figure, { stride });
  const whole = still(plan.section, plan.name);
  const expected = plan.shots.map(({ area }) => sampleOfStill(whole, area, stride));
  const share = difference(Buffer.concat(drawn), Buffer.concat(expected));
  return share > 0.005 ? [`${(100 * share).toFixed(1)}% differs from the still`] : [];
}

/**
 * Each slider or switch that a panel shows must change that panel. The clock is for all of them.
 * @param {Locator} figure
 * @param {Plan} plan
 */
export async function deadControls(figure, plan) {
  const menu = figure.getByLabel("Panel");
  const panels = (await menu.count()) > 0 ? [...plan.shots.keys()] : [undefined];
  // Most changes show in a few samples. Only the rest need a closer look.
  const strides = [150, 3000, Infinity].map((each) => strideFor(plan, each * plan.shots.length));
  /** @type {Record<string, Uint8Array[]>} */
  const untouched = {};

  /** @type {(view: View, panel: number | undefined, change: View["set"]) => Promise<boolean>} */
  const changes = async (view, panel, change) => {
    const before = (untouched[JSON.stringify(view)] ??= await sample(figure, view));
    const after = await sample(figure, { ...view, panel, set: { ...view.set, ...change } });
    const isWatched = (/** @type {number} */ n) => change?.Time !== undefined || (panel ?? n) === n;
    return after.some((samples, n) => isWatched(n) && difference(samples, before[n]) > 0);
  };

  const faults = [];
  for (const panel of panels) {
    const controls = await controlsOf(figure, panel);
    for (const name of overrides(plan, panel ?? 0)) {
      if (!controls.some((control) => control.name === name))
        faults.push(`\`${name}\` has no control`);
    }
    // A speed changes nothing until some time has passed.
    /** @type {View["set"][]} */
    const times = controls.some(({ name }) => name === "Time") ? [{}, { Time: 2 }] : [{}];
    const views = strides.flatMap((stride) => times.map((set) => ({ stride, set })));
    for (const { name, values } of controls) {
      if (name === "Time" && panel) continue;
      const works = await some(views, (view) =>
        some(values, (value) => changes(view, panel, { [name]: value })),
      );
      if (!works) faults.push(`\`${name}\` changes nothing in panel ${(panel ?? 0) + 1}`);
    }
  }
  return faults;
}

/**
 * The `override` constants in a panel's file, but for those that the figure hides.
 * @param {Plan} plan
 * @param {number} panel
 */
function overrides({ section, shots }, panel) {
  const { file, hidden = [] } = shots[panel];
  const source = readFileSync(
    new URL(`crates/sections/${section}/shaders/${file}.wesl`, ROOT),
    "utf8",
  );
  return source.match(/(?<=^override )\w+/gm)?.filter((name) => !hidden.includes(name)) ?? [];
}

/**
 * The sliders and switches that are shown for a panel, each with some other values to try.
 * @param {Locator} figure
 * @param {number | undefined} panel
 */
async function controlsOf(figure, panel) {
  if (panel !== undefined) await figure.getByLabel("Panel").selectOption({ index: panel });
  return figure
    .locator(".controls input:is([type=range], [type=checkbox]):visible")
    .evaluateAll((inputs) =>
      /** @type {HTMLInputElement[]} */ (inputs).map(({ ariaLabel, type, min, max }) => {
        // An end may be a whole turn or period away, so the first is in between.
        const spread = [0.37, 1, 0].map((part) => Number(min) + part * (Number(max) - Number(min)));
        return { name: `${ariaLabel}`, values: type === "checkbox" ? [0, 1] : spread };
      }),
    );
}
