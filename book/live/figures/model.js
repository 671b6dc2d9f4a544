// What a figure shows now: the reader's edits and dials, laid over the book's.

import { Source } from "live/figures/source.js";

/** @import { Plan, Scene, Shot } from "live/data.js" */
/** @import { Origin } from "live/figures/origin.js" */

export class Model {
  /** @type {Record<string, Source>} */
  sources = {};
  /**
   * The dials that the reader has moved, for each shot.
   * @type {Record<string, number>[]}
   */
  moved;
  /** @type {Set<Source>} */
  #linkedBefore = new Set();

  /**
   * @param {Plan} plan
   * @param {Record<string, Scene>} scenes Those that the build has linked.
   * @param {(file: string) => Promise<Origin>} origin
   */
  constructor(plan, scenes, origin) {
    this.plan = plan;
    this.key = `scene/${plan.section}/${plan.name}`;
    /** What its downloads are called. */
    this.title = plan.section === "own" ? "scene" : plan.name;
    this.moved = plan.shots.map(() => ({}));
    for (const { file } of plan.shots) {
      this.sources[file] ??= new Source(`${this.key}/${file}`, scenes[file], () => origin(file));
    }
  }

  /**
   * The shot's scene as it now stands.
   * @param {Shot} shot
   */
  async link({ file }) {
    const source = this.sources[file];
    const before = this.#linkedBefore.has(source) ? source.scene : undefined;
    const scene = await source.link();
    this.#linkedBefore.add(source);
    // A default that has just been typed wins over the slider.
    for (const { name, value } of before?.dials ?? []) {
      if (scene.dials.some((dial) => dial.name === name && dial.value === value)) continue;
      for (const shot of this.#shotsOf(file)) delete this.#movedIn(shot)[name];
    }
    return scene;
  }

  /**
   * The dials that can change this shot.
   * @param {Shot} shot
   */
  dials(shot) {
    return (this.sources[shot.file].scene?.dials ?? []).filter(
      ({ name }) => !this.#hides(shot, name),
    );
  }

  /**
   * The value of each of the scene's dials.
   * @param {Shot} shot
   */
  values(shot, moved = this.#movedIn(shot)) {
    const set = new Map([...shot.settings, ...Object.entries(moved)]);
    const dials = this.sources[shot.file].scene?.dials ?? [];
    return Object.fromEntries(dials.map(({ name, value }) => [name, set.get(name) ?? value]));
  }

  /**
   * Sets a dial: in this panel if the panels are there to compare it, or else in all of them.
   * @param {Shot} shot
   * @param {string} name
   * @param {number} value
   */
  set(shot, name, value) {
    const shots = this.#isCompared(shot, name) ? [shot] : this.#shotsOf(shot.file);
    for (const panel of shots) this.#movedIn(panel)[name] = value;
  }

  /**
   * Whether a dial that the panels are there to compare is not where the book has it.
   * @param {Shot} shot
   */
  hasLeftItsLabel(shot) {
    const [now, book] = [this.values(shot), this.values(shot, {})];
    return Object.keys(now).some(
      (name) => now[name] !== book[name] && this.#isCompared(shot, name),
    );
  }

  /** The first shot whose scene the reader has edited. */
  get editedShot() {
    return this.plan.shots.find(({ file }) => this.sources[file].draft.text !== undefined);
  }

  get isAnimated() {
    return this.plan.shots.some(
      (shot) => this.sources[shot.file].scene?.animated && !this.#hides(shot, "time"),
    );
  }

  /**
   * An edit may give any dial an effect.
   * @param {Shot} shot
   * @param {string} name
   */
  #hides({ file, hidden }, name) {
    return this.sources[file].isBuilt && hidden?.includes(name);
  }

  /** @param {Shot} shot */
  #movedIn(shot) {
    return this.moved[this.plan.shots.indexOf(shot)];
  }

  /** @param {string} file */
  #shotsOf(file) {
    return this.plan.shots.filter((shot) => shot.file === file);
  }

  /**
   * @param {Shot} shot
   * @param {string} name
   */
  #isCompared({ file }, name) {
    return new Set(this.#shotsOf(file).map(({ settings }) => new Map(settings).get(name))).size > 1;
  }
}
