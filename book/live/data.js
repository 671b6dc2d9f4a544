// What the build makes for the browser, in xtask/src/book/live, and how to get it.

/**
 * @typedef {object} Dial An override that has a slider or a switch.
 * @property {string} name
 * @property {string} key What a pipeline calls it.
 * @property {string} type
 * @property {number} value Its default.
 * @property {number} low
 * @property {number} high
 *
 * @typedef {object} Scene A linked scene. It has the code for at least the browser that loaded it.
 * @property {string} wgsl
 * @property {string} [glsl]
 * @property {Dial[]} dials
 * @property {boolean} animated Whether it reads `time`.
 * @property {(code: number) => string} [explain] A reader's scene says why a loop was stopped.
 *
 * @typedef {object} Shot A panel that shows a scene.
 * @property {number} index Its place among the labels.
 * @property {string} file
 * @property {[number, number, number, number]} area Left, top, width and height.
 * @property {number} time
 * @property {[string, number][]} settings
 * @property {string[]} [hidden] The dials, or `time`, that cannot change this panel.
 *
 * @typedef {object} Plan A figure.
 * @property {string} section
 * @property {string} name
 * @property {number[]} size
 * @property {Shot[]} shots
 */

export class NotLoaded extends Error {
  message = "A part of the book did not load. Check your connection, and try again.";
}

const folder = /** @type {HTMLScriptElement} */ (document.querySelector("script#live")).src;

/**
 * Loads one of the build's scripts. A page that is opened as a file may not fetch.
 *
 * | Name | Holds |
 * |---|---|
 * | `SECTION.webgpu`, `SECTION.webgl` | Each `Scene`, by its file |
 * | `SECTION.source` | The `scenes`, each with its `text` and `imports`, and the `files` beside them |
 * | `contents` | Each section's scenes, with their `file`, `figure` and the `modules` that they import |
 * | `library` | The shared `files`, and the `kit` of names that every editor knows |
 * | `exercises`, `exercise-ID` | Each one's `id`, `section` and `title`; and one's files |
 * | `editor`, `wasm`, `glossary`, `cell`, `presets/NAME` | What the module of that name needs |
 *
 * @type {(name: string) => Promise<any>}
 */
export const load = once((name) => {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL(`${name}.js`, folder).href;
    script.addEventListener("data", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
    // A script that was cut short loads, but hands over nothing.
    script.onerror = script.onload = () => reject(new NotLoaded());
    document.head.append(script);
  });
});

/**
 * Makes each value only once. A failure is forgotten, so that it can be tried again.
 * @template Value
 * @param {(key: string) => Promise<Value>} make
 * @returns {(key?: string) => Promise<Value>}
 */
export function once(make) {
  /** @type {Map<string, Promise<Value>>} */
  const made = new Map();
  return (key = "") => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    value.catch(() => made.delete(key));
    return value;
  };
}

/**
 * The address of one of the book's pages, such as `scene.html`.
 * @param {string} page
 */
export function addressOf(page) {
  return new URL(`../${page}`, folder).href;
}
