// The reader's answer to one exercise, and the last text that passed.

import { addressOf, load } from "live/data.js";
import { element } from "live/dom.js";
import { Draft } from "live/work/draft.js";
import { TEXT, keep, recall } from "live/work/storage.js";

/** @typedef {{ id: string, section: string, title: string }} Entry */

export class Answer extends Draft {
  /** @param {string} id */
  constructor(id) {
    super(`exercise/${id}/answer`);
    this.id = id;
  }

  get passed() {
    return recall(`${TEXT}exercise/${this.id}/passed`);
  }

  /** An exercise is done while its answer is the very one that passed. */
  get isDone() {
    return this.text !== undefined && this.text === this.passed;
  }

  /** @param {string} text */
  pass(text) {
    const passes = [this.passed, text].filter((it) => it !== undefined);
    this.setAside(passes.map((text, order) => ({ text, at: Date.now() + order })));
    keep(`${TEXT}exercise/${this.id}/passed`, text);
  }

  /**
   * @override
   * @param {(text: string) => string} upgrade
   */
  upgrade(upgrade) {
    const { passed, isOld } = this;
    if (isOld && passed !== undefined) this.pass(upgrade(passed));
    super.upgrade(upgrade);
  }
}

/**
 * Every exercise, in the book's order, with the reader's answer.
 * @returns {Promise<(Entry & { answer: Answer })[]>}
 */
export async function progress() {
  /** @type {Entry[]} */
  const entries = await load("exercises");
  return entries.map((entry) => ({ ...entry, answer: new Answer(entry.id) }));
}

/**
 * The first exercise that is not done: after the one called `id` if there is one, or else from the start.
 * @param {string} [id]
 */
export async function nextExercise(id) {
  const all = await progress();
  const later = all.slice(all.findIndex((entry) => entry.id === id) + 1);
  return [...later, ...all].find((entry) => entry.id !== id && !entry.answer.isDone);
}

/** @param {Entry} entry */
export function exerciseLink({ id, section, title }) {
  return element("a", { href: addressOf(`${section}.html#${id}`) }, title);
}
