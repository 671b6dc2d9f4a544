// All of the reader's work as one ZIP file. docs/live-book.md gives its layout.

import { graderOf } from "live/exercises/grading.js";
import { linkerOf } from "live/figures/origin.js";
import { loadWasm } from "live/wasm.js";
import { progress } from "live/work/answer.js";
import { Draft, versionsIn } from "live/work/draft.js";
import { ownScenes } from "live/work/scenes.js";
import { NOTES, TEXT, keep, keysAfter, parsed, recall } from "live/work/storage.js";

/** @import { Answer } from "live/work/answer.js" */

/** Every key that the book has in this browser, with its value. */
const KEYS = "browser.json";

/** More bytes than `unpack` takes, so that a huge file need not be read whole. */
const ENOUGH_TO_REFUSE = 64 << 20;

export async function packWork() {
  const keys = keysAfter("noisebook/").map((key) => `noisebook/${key}`);
  /** @type {Record<string, string>} */
  const files = {
    [KEYS]: JSON.stringify(Object.fromEntries(keys.map((key) => [key, recall(key)])), null, 1),
  };
  for (const { id, answer } of await progress()) {
    const grader = answer.isOld ? await graderOf(id) : undefined;
    for (const [path, text] of [
      [`${id}.wesl`, answer.text],
      [`.progress/${id}.passed`, answer.passed],
    ]) {
      if (path && text !== undefined) files[path] = grader?.upgrade(text) ?? text;
    }
  }
  for (const { draft, origin } of ownScenes()) {
    if (draft.text === undefined) continue;
    const name = draft.key
      .split(/[^\w-]+/)
      .slice(1)
      .filter(Boolean)
      .join("_");
    const linker = await linkerOf(await origin());
    files[`scenes/${name}.wesl`] = linker.download(
      draft.isOld ? linker.upgrade(draft.text) : draft.text,
      {},
      0,
    );
  }
  return (await loadWasm()).pack(files);
}

/**
 * Adds an archive's work to this browser's, and returns how many answers and scenes it held.
 * @param {Blob} archive
 */
export async function unpackWork(archive) {
  const bytes = await archive.slice(0, ENOUGH_TO_REFUSE).arrayBuffer();
  const files = (await loadWasm()).unpack(new Uint8Array(bytes));
  const entries = Object.entries(parsed(files[KEYS]) ?? {});
  /** @type {Record<string, string | undefined>} */
  const stored = Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));

  const exercises = await progress();
  const answers = exercises.filter(({ answer }) => addAnswer(answer, files, stored)).length;
  const keys = Object.keys(stored).map(
    (key) => key.match(/^noisebook\/(?:1|2\/earlier)\/(scene\/.*)/)?.[1],
  );
  const scenes = new Set(keys.filter((key) => key !== undefined));
  for (const key of scenes) addScene(new Draft(key), stored);
  if (answers + scenes.size === 0) throw new Error("it holds no answers and no scenes");
  return { answers, scenes: scenes.size };
}

/**
 * The files are read, and not the keys, since they may have been worked on with the command line.
 * @param {Answer} answer
 * @param {Record<string, string | undefined>} files
 * @param {Record<string, string | undefined>} stored
 */
function addAnswer(answer, files, stored) {
  const { id, key } = answer;
  const [text, passed] = [files[`${id}.wesl`], files[`.progress/${id}.passed`]];
  const backups = Object.keys(files).filter((path) => path.startsWith(`backups/${id}.`));
  // Work that is done here is not undone by an archive.
  const isBehind = answer.isDone && text !== passed;
  const others = [stored[TEXT + key], passed, ...backups.map((path) => files[path]), text];
  const current = isBehind ? answer.text : text;
  const versions = others.flatMap((it) =>
    it === undefined || it === current ? [] : [{ text: it, at: Date.now() }],
  );
  expectRoom(answer.setAside([...versions, ...versionsIn(stored[`${NOTES}earlier/${key}`])]));
  if (!isBehind && passed !== undefined) answer.pass(passed);
  if (isBehind || text === undefined)
    return text !== undefined || passed !== undefined || versions.length > 0;
  expectRoom(answer.replace(text) && answer.isKept);
  answer.markUpgraded();
  return true;
}

/**
 * @param {Draft} draft
 * @param {Record<string, string | undefined>} stored
 */
function addScene(draft, stored) {
  const text = stored[TEXT + draft.key];
  expectRoom(draft.setAside(versionsIn(stored[`${NOTES}earlier/${draft.key}`])));
  if (text !== undefined) expectRoom(draft.replace(text) && draft.isKept);
  for (const kind of text === undefined ? ["origin"] : ["origin", "view", "upgraded"]) {
    const key = `${NOTES}${kind}/${draft.key}`;
    expectRoom(keep(key, stored[key] ?? (kind === "origin" ? recall(key) : undefined)));
  }
}

/** @param {boolean} isStored */
function expectRoom(isStored) {
  if (!isStored) throw new Error("this browser has no room for all of it");
}
