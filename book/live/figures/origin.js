// What a scene was before the reader edited it, and a linker for their edits.

import { load } from "live/data.js";
import { loadWasm, settingOf } from "live/wasm.js";
import { NOTES, TEXT, parsed, recall } from "live/work/storage.js";

/**
 * @typedef {object} Origin
 * @property {string} name What errors call the scene.
 * @property {string} text
 * @property {string} from Its starting point on the scene page: `SECTION/FILE`, or none.
 * @property {Record<string, string>} [scope] What the book's scene imports.
 * @property {Record<string, string>} [files] The files beside it.
 *
 * @typedef {Record<string, { file: string, figure: string, modules: string[] }[]>} Contents
 */

/** @type {Origin} */
const BLANK = {
  name: "scene.wesl",
  from: "",
  text: `override scale: f32 = 3.0; // 1 to 20

fn shade(frag: vec2f) -> vec4f {
    let p = centred(frag);
    return grey(0.5 + 0.5 * gradient_noise(scale * p));
}
`,
};

/**
 * @param {string} section
 * @param {string} file
 * @returns {Promise<Origin>}
 */
export async function bookOrigin(section, file) {
  const { scenes, files } = await load(`${section}.source`);
  // An archive may hold an edit of a scene that this copy of the book lacks.
  const { text = "", imports: scope = {} } = scenes[file] ?? {};
  return { name: `${file.split("/").at(-1)}.wesl`, text, from: `${section}/${file}`, scope, files };
}

/**
 * A starting point. One that the book does not have is the blank scene.
 * @param {string} from
 */
export async function startingPoint(from) {
  const [section, file] = from.split(/\/(.*)/);
  /** @type {Contents} */
  const contents = await load("contents");
  const isKnown =
    Object.hasOwn(contents, section) && contents[section].some((it) => it.file === file);
  return isKnown ? bookOrigin(section, file) : BLANK;
}

/**
 * The key of the scene page's draft called `name`: a starting point, or `shared/NUMBER`.
 * @param {string} name
 */
export function ownKey(name) {
  return `scene/own/${name}/scene`;
}

/**
 * @param {string} name
 * @returns {Promise<Origin>}
 */
export async function ownOrigin(name) {
  if (!name.startsWith("shared/")) return startingPoint(name);
  const link = parsed(recall(`${NOTES}origin/${ownKey(name)}`));
  if (link) return { ...(await startingPoint(`${link.from}`)), text: `${link.source}` };
  // The first release kept only the edit. Its imports show where it began.
  const edit = recall(TEXT + ownKey(name)) ?? "";
  const wanted = [...edit.matchAll(/\bpackage::(\w+)/g)].map(([, module]) => module);
  /** @type {Contents} */
  const contents = await load("contents");
  const fits = Object.entries(contents).flatMap(([section, scenes]) =>
    scenes
      .filter(({ modules }) => wanted.every((it) => modules.includes(it)))
      .map(({ file }) => `${section}/${file}`),
  );
  return startingPoint(wanted.length > 0 ? (fits[0] ?? "") : "");
}

/** @param {Origin} origin */
export async function linkerOf(origin) {
  const [wasm, setting] = await Promise.all([loadWasm(), settingOf(origin)]);
  return new wasm.SceneLinker(setting);
}
