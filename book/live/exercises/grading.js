// Runs the jobs of crates/grader, and keeps the time for it.

import { load, once } from "live/data.js";
import { Lost, Stopped, imageOf } from "live/gpu/runner.js";
import { loadWasm, settingOf } from "live/wasm.js";

/** @import { Kernel, Runner } from "live/gpu/runner.js" */
/** @import { AnswerGrader, Grade } from "live/wasm.js" */

/** @typedef {{ label: string, columns: number, image: ImageData }} Panel */

/** The grader of the exercise with this ID. */
export const graderOf = once(async (id) => {
  const [wasm, setting, exercise] = await Promise.all([
    loadWasm(),
    settingOf({ name: `${id}.wesl` }),
    load(`exercise-${id}`),
  ]);
  return new wasm.AnswerGrader(setting, exercise);
});

/**
 * @param {AnswerGrader} grader
 * @param {Runner} runner
 * @param {string} text
 * @param {boolean} hasPassed Whether this very text has passed before.
 * @returns {Promise<Grade & { panels: Panel[] }>}
 */
export async function grade(grader, runner, text, hasPassed) {
  /** @type {Panel[]} */
  const panels = [];
  /** @type {PromiseWithResolvers<Grade>} */
  const overrun = Promise.withResolvers();
  /** @type {Grade} */
  let late;
  let timer = 0;
  const giveUp = () => (overrun.resolve(late), runner.abandon());
  const host = {
    /** @type {(milliseconds: number | undefined, grade: Grade) => void} */
    announce(milliseconds, grade) {
      late = grade;
      if (milliseconds === undefined) return;
      clearTimeout(timer);
      timer = window.setTimeout(giveUp, milliseconds);
    },
    /** @param {string} wgsl */
    compile: (wgsl) => runner.compile(wgsl).catch(asFailure),
    /** @type {(kernel: Kernel, size: Uint32Array, time: number, data: Float32Array<ArrayBuffer>) => unknown} */
    draw(kernel, size, time, data) {
      const job = { size: [...size], uniform: Float32Array.of(time) };
      return kernel(data.length > 0 ? { ...job, data } : job).catch(asFailure);
    },
    /** @type {(label: string, size: Uint32Array, columns: number, pixels: Float32Array) => unknown} */
    show: (label, size, columns, pixels) =>
      panels.push({ label, columns, image: imageOf(pixels, [...size]) }),
  };
  const graded = grader.grade(host, text, hasPassed).finally(() => clearTimeout(timer));
  return { ...(await Promise.race([graded, overrun.promise])), panels };
}

/**
 * Rejects with the grader's `Failure`, as serde reads it.
 * @param {Error} error
 */
function asFailure(error) {
  if (error instanceof Stopped) return Promise.reject({ Stopped: error.code });
  return Promise.reject(error instanceof Lost ? "Lost" : { Other: error.message });
}
