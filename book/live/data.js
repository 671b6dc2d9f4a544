// What the build makes for the browser, in xtask/src/book, and how to get it.

/**
 * @typedef {object} Item A linked declaration.
 * @property {string} path Such as `noisebook::common::curves::quintic`.
 * @property {string} name Its linked name, such as `common_curves_quintic`.
 * @property {string} wgsl Its text, in which every item has its linked name.
 *
 * @typedef {object} Kit
 * @property {Item[]} items Everything in shaders/common and shaders/lessons.
 * @property {string} entry The text of entry.wesl.
 *
 * @typedef {object} Scene
 * @property {string} source The file, as its author wrote it.
 * @property {Record<string, string>} imports The path of each name that it imports.
 * @property {Item[]} items What it needs from outside the kit.
 * @property {boolean} animated Whether it reads `time`.
 * @property {string} glsl The whole scene, for WebGL 2.
 *
 * @typedef {object} Shot A panel that shows a scene.
 * @property {number} index Its place among the labels.
 * @property {string} file
 * @property {[number, number, number, number]} area Left, top, width and height.
 * @property {number} time
 * @property {[string, number][]} settings
 * @property {string[]} [hidden] The dials that get no slider, because they change nothing in this panel.
 *
 * @typedef {object} Plan A figure.
 * @property {string} section
 * @property {string} name
 * @property {number[]} size
 * @property {Shot[]} shots
 */

const folder = /** @type {HTMLScriptElement} */ (document.querySelector("script#live")).src;

/** @type {Record<string, Promise<any>>} */
const loaded = {};

/**
 * Loads `kit`, `glossary`, `contents` (each section's scenes, by name) or a section's scenes. It does
 * so by script, because a page that is opened as a file may not fetch.
 * @param {string} name
 */
export function load(name) {
  return (loaded[name] ??= new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL(`${name}.js`, folder).href;
    script.addEventListener("data", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
    script.onerror = () => reject(new Error(`cannot load ${script.src}`));
    document.head.append(script);
  }));
}
