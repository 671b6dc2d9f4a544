// The editor under a figure, and the buttons that take its scene away.

import { download, element, taskButton } from "live/dom.js";
import { Editor } from "live/editor/editor.js";
import { addressOfLink } from "live/figures/links.js";
import { FILE_NAME } from "live/figures/origin.js";

/** @import { Shot } from "live/data.js" */
/** @import { LiveFigure } from "live/figures/figure.js" */

/** How long typing must pause before the scene is linked, in milliseconds. */
const PAUSE = 200;

export class SceneEditor {
  #link = element("input", { readOnly: true, hidden: true, ariaLabel: "Link to this scene" });
  #editor;
  #figure;

  /**
   * @param {LiveFigure} figure
   * @param {HTMLElement} notice Says why a button failed.
   */
  static async create(figure, notice) {
    let timer = 0;
    const editor = await Editor.create("The scene's source", () => {
      made.hideLink();
      clearTimeout(timer);
      // The reader must hear of an error even if the picture is off the screen.
      timer = window.setTimeout(() => figure.drawNow(), PAUSE);
    });
    const made = new SceneEditor(figure, editor, notice);
    return made;
  }

  /**
   * @param {LiveFigure} figure
   * @param {Editor} editor
   * @param {HTMLElement} notice
   */
  constructor(figure, editor, notice) {
    this.#figure = figure;
    this.#editor = editor;
    this.element = editor.element;
    const save = taskButton("Download", notice, () => this.#download());
    const share = taskButton("Get a link", notice, () => this.#share());
    this.buttons = [save, share, editor.versions, this.#link];
  }

  /** @param {Shot} shot */
  async open(shot) {
    const source = this.#figure.model.sources[shot.file];
    const { text } = await source.origin();
    if (source.draft.refresh()) this.#figure.drawNow();
    this.#editor.open(source.draft, text);
    this.hideLink();
  }

  /** @param {string} report */
  mark(report) {
    this.#editor.mark(report, FILE_NAME);
  }

  /** A link that is on show must be of the picture that is. */
  hideLink() {
    this.#link.hidden = true;
  }

  /** The chosen panel, as it is on the screen. */
  async #onScreen() {
    const { model, clock, controls } = this.#figure;
    const { shot } = controls;
    // An error in the text does not stop it from being taken away.
    await model.link(shot).catch(() => {});
    const source = model.sources[shot.file];
    const seconds = shot.time + clock.seconds;
    return { shot, source, text: await source.text(), values: model.values(shot), seconds };
  }

  async #download() {
    const { source, text, values, seconds } = await this.#onScreen();
    const linker = await source.linker().catch(() => undefined);
    download(`${this.#figure.model.title}.wesl`, linker?.download(text, values, seconds) ?? text);
  }

  async #share() {
    const { shot, source, text, values, seconds } = await this.#onScreen();
    const [[, , ...size], { from }] = [shot.area, await source.origin()];
    const view = { moved: [values], seconds, isPlaying: this.#figure.clock.isPlaying };
    const value = addressOfLink({ from, source: text, size, view });
    Object.assign(this.#link, { value, hidden: false }).select();
  }
}
