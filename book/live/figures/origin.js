// What a scene was before the reader edited it, and a linker for their edits.

import { load } from "live/data.js";
import { loadWasm, settingOf } from "live/wasm.js";
import { NOTES, TEXT, parsed, recall } from "live/work/storage.js";

/**
 * @typedef {object} Origin
 * @property {string} text
 * @property {string} from Its starting point on the scene page: `SECTION/FILE`, or none.
 * @property {Record<string, string>} [scope] What the book's scene imports.
 * @property {Record<string, string>} [files] The files beside it.
 *
 * @typedef {Record<string, { file: string, figure: string, modules: string[] }[]>} Contents
 */

/** What errors call an edit. Under a book file's name, it would take that file's place in imports. */
export const FILE_NAME = "scene.wesl";

/** @type {Origin} */
const BLANK = {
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
  return { text, from: `${section}/${file}`, scope, files };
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
  return guessedOrigin(recall(TEXT + ownKey(name)) ?? "");
}

/**
 * The first release kept only the edit of a link. Its imports show which section it came from.
 * @param {string} edit
 * @returns {Promise<Origin>}
 */
async function guessedOrigin(edit) {
  const wanted = [...edit.matchAll(/\bpackage::(\w+)/g)].map(([, module]) => module);
  if (wanted.length === 0) return BLANK;
  /** @type {Contents} */
  const contents = await load("contents");
  for (const [section, scenes] of Object.entries(contents)) {
    const fits = scenes.filter(({ modules }) => wanted.every((it) => modules.includes(it)));
    const origins = await Promise.all(fits.map(({ file }) => bookOrigin(section, file)));
    const scope = Object.assign({}, ...origins.map((origin) => origin.scope));
    if (origins.length > 0) return { ...origins[0], scope };
  }
  return BLANK;
}

/** @param {Origin} origin */
export async function linkerOf(origin) {
  const [wasm, setting] = await Promise.all([
    loadWasm(),
    settingOf({ ...origin, name: FILE_NAME }),
  ]);
  return new wasm.SceneLinker(setting);
}
