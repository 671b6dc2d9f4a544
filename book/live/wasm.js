// The book's Rust, from crates/page. It is loaded when a reader first edits or checks something.

import { load, once } from "live/data.js";

/** @import { Dial } from "live/data.js" */

/**
 * @typedef {object} Setting What an editor offers to its text.
 * @property {string} name What errors call the text.
 * @property {Record<string, string>} files The shared modules, and the files beside the text.
 * @property {Record<string, string>} scope The path of each name that a scene need not import.
 *
 * @typedef {object} LinkedScene
 * @property {() => string} wgsl
 * @property {() => Dial[]} dials
 * @property {() => boolean} animated
 * @property {(code: number) => string} explain
 *
 * @typedef {object} SceneLinker
 * @property {(text: string) => LinkedScene} link Throws the command line's report.
 * @property {(text: string) => string} upgrade For text that the first release stored.
 * @property {(text: string, values: Record<string, number>, time: number) => string} download
 *
 * @typedef {{ verdict: "right" | "wrong" | "error", reason: string }} Grade
 *
 * @typedef {object} AnswerGrader
 * @property {(host: object, text: string, hasPassed: boolean) => Promise<Grade>} grade
 * @property {(text: string) => string} withImports
 * @property {(text: string) => string} upgrade
 *
 * @typedef {object} Wasm
 * @property {new (setting: Setting) => SceneLinker} SceneLinker
 * @property {new (setting: Setting, exercise: object) => AnswerGrader} AnswerGrader
 * @property {(wgsl: string, constants: Record<string, number>) => string} computeAsFragment
 * @property {(files: Record<string, string>) => Uint8Array<ArrayBuffer>} pack
 * @property {(bytes: Uint8Array) => Record<string, string>} unpack
 */

/** @type {() => Promise<Wasm>} */
export const loadWasm = once(async () => {
  const built = await load("wasm");
  if (!built) {
    throw new Error(
      "This copy of the book was built without WebAssembly, so it cannot run your code. `cargo xtask book` says what to install.",
    );
  }
  const packed = Uint8Array.from(atob(built.module), (letter) => letter.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const wasm = await import(`data:text/javascript,${encodeURIComponent(built.bindings)}`);
  await wasm.default({ module_or_path: await new Response(stream).arrayBuffer() });
  return wasm;
});

/**
 * The shared modules and names, with more of each.
 * @param {Pick<Setting, "name"> & Partial<Setting>} own
 * @returns {Promise<Setting>}
 */
export async function settingOf({ name, files, scope }) {
  const library = await load("library");
  return { name, files: { ...library.files, ...files }, scope: { ...library.kit, ...scope } };
}
