// One piece of the reader's text. Whatever would be lost by a change is kept as an earlier version.

import { NOTES, TEXT, askToPersist, keep, parsed, recall } from "live/work/storage.js";

/** @typedef {{ text: string, at: number }} Version */

const CANNOT_KEEP = "This browser cannot keep a copy of your text. Replace it anyway?";

export class Draft {
  /** Whether `text` will survive a reload. */
  isKept = true;
  #hasTyped = false;

  /** @param {string} key Such as `exercise/value-noise/answer`. */
  constructor(key) {
    this.key = key;
    /** There is none while the reader has only the book's own. */
    this.text = this.#stored;
  }

  get #stored() {
    return recall(TEXT + this.key);
  }

  /** Whether the first release stored it. Its editor ignored imports, and needed none. */
  get isOld() {
    return this.#stored !== undefined && recall(`${NOTES}upgraded/${this.key}`) === undefined;
  }

  /**
   * The earlier versions, newest first.
   * @returns {Version[]}
   */
  get earlier() {
    return versionsIn(recall(`${NOTES}earlier/${this.key}`));
  }

  /** Takes up a change that another tab has made, and returns whether there was one. */
  refresh() {
    const isStale = this.isKept && this.text !== this.#stored;
    if (isStale) [this.text, this.#hasTyped] = [this.#stored, false];
    return isStale;
  }

  /**
   * Stores what the reader has typed.
   * @param {string | undefined} text
   */
  type(text) {
    const stored = this.#stored;
    const isAnothers = this.isKept && stored !== this.text;
    if (stored !== undefined && (!this.#hasTyped || isAnothers || cutsMuch(stored, text ?? ""))) {
      this.setAside([{ text: stored, at: Date.now() }]);
    }
    this.#hasTyped = true;
    this.#store(text);
  }

  /**
   * Puts other text, or the book's own, in the place of this. Returns false if the reader declines.
   * @param {string | undefined} text
   */
  replace(text) {
    const present = [this.#stored, this.text].filter((it) => it !== undefined);
    const versions = present.filter((it) => it !== text).map((text) => ({ text, at: Date.now() }));
    if (!this.setAside(versions) && !confirm(CANNOT_KEEP)) return false;
    this.#store(text);
    return true;
  }

  /**
   * Rewrites text from the first release. It stays as it was among the earlier versions.
   * @param {(text: string) => string} upgrade
   */
  upgrade(upgrade) {
    if (this.isOld && this.replace(upgrade(this.text ?? ""))) this.markUpgraded();
  }

  markUpgraded() {
    keep(`${NOTES}upgraded/${this.key}`, "");
  }

  /**
   * Adds earlier versions, and returns whether they are stored.
   * @param {Version[]} versions
   */
  setAside(versions) {
    if (versions.length === 0) return true;
    const all = [...this.earlier, ...versions].sort((a, b) => a.at - b.at);
    const unique = [...new Map(all.map((version) => [version.text, version])).values()];
    return keep(`${NOTES}earlier/${this.key}`, JSON.stringify(unique.sort((a, b) => b.at - a.at)));
  }

  /** @param {string | undefined} text */
  #store(text) {
    if (this.#stored === undefined && text !== undefined) this.markUpgraded();
    this.text = text;
    this.isKept = keep(TEXT + this.key, text) || text === undefined;
    if (text !== undefined) askToPersist();
  }
}

/**
 * @param {string | undefined} json
 * @returns {Version[]}
 */
export function versionsIn(json) {
  const versions = [parsed(json)].flat();
  return versions.filter((it) => typeof it?.text === "string" && typeof it.at === "number");
}

/**
 * Whether one change, such as a paste over a selection, removes a quarter of the text.
 * @param {string} before
 * @param {string} after
 */
function cutsMuch(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end > Math.max(8, before.length / 4);
}
