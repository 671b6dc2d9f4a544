// Brings a page to life, as far as the browser allows. If it can do nothing, the stills stay.

import { keepArrowKeysForControls } from "live/arrows.js";
import { load } from "live/data.js";
import { marked, withRetry } from "live/dom.js";
import { Exercise } from "live/exercises/exercise.js";
import { explorable } from "live/explore/explorable.js";
import { LiveFigure } from "live/figures/figure.js";
import { Model } from "live/figures/model.js";
import { bookOrigin } from "live/figures/origin.js";
import { scenePage } from "live/figures/scene-page.js";
import { findDevice } from "live/gpu/device.js";
import { WebGlPainter } from "live/gpu/webgl.js";
import { WebGpuPainter } from "live/gpu/webgpu.js";
import { preset } from "live/presets.js";
import { rankLessonsFirst } from "live/search.js";
import { tickSidebar } from "live/work/sidebar.js";
import { workPage } from "live/work/work-page.js";

/** @import { Plan } from "live/data.js" */

rankLessonsFirst();
keepArrowKeysForControls();
tickSidebar();

const [pictures, presets, exercises] = ["live", "preset", "exercise"].map(marked);
const [stage, work] = ["div#scene", "div#work"].map((id) => document.querySelector(id));
const isPrint = location.pathname.endsWith("/print.html");
const isWanted = pictures.length + presets.length + exercises.length > 0 || stage;

async function findPainter() {
  return (await findDevice()) ? new WebGpuPainter() : WebGlPainter.ifAvailable();
}

const painter = isWanted && !isPrint ? await findPainter() : undefined;
if (painter) {
  for (const place of exercises) new Exercise(place, painter.runner);
  for (const picture of pictures) {
    /** @type {Plan} */
    const plan = JSON.parse(picture.dataset.live ?? "");
    await withRetry(picture.parentElement ?? picture, async () => {
      const scenes = await load(`${plan.section}.${painter.name}`);
      const model = new Model(plan, scenes, (file) => bookOrigin(plan.section, file));
      new LiveFigure(picture, model, painter);
    });
  }
  for (const holder of marked("explore"))
    await withRetry(holder, () => explorable(holder, painter));
  if (stage) await withRetry(stage, () => scenePage(stage, painter));
}
for (const holder of presets) preset(holder, painter);
if (work && !isPrint) await withRetry(work, () => workPage(work));
document.documentElement.dataset.painter = painter?.name ?? "none";
