// What lies under a live figure: its clock, dials and buttons.

import { NotLoaded, once } from "live/data.js";
import { dialControl } from "live/dials.js";
import { button, downloadPng, element, notice, report, taskButton } from "live/dom.js";
import { SceneEditor } from "live/figures/scene-editor.js";
import { Answer } from "live/work/answer.js";

/** @import { LiveFigure } from "live/figures/figure.js" */

const SPOILER = "This picture's code is the solution to an exercise. Show it?";

export class Controls {
  #dials = element("div", { className: "dials" });
  /** Says why the picture could not be drawn. */
  #error = notice();
  /** Says why a button failed. */
  #notice = notice();
  #edit = taskButton("Edit", this.#notice, () => this.#toggleEditor());
  #retry = button("Try again", () => this.figure.drawNow());
  #bar = element("div", { className: "bar" }, this.#retry, this.#edit);
  element = element(
    "div",
    { className: "controls" },
    this.#dials,
    this.#error,
    this.#bar,
    this.#notice,
  );
  #makeEditor = once(() => SceneEditor.create(this.figure, this.#notice));
  /** @type {SceneEditor | undefined} The editor, while it is open. */
  #editor;
  #shownDials = "";
  #shownError = "";

  /** @param {LiveFigure} figure */
  constructor(figure) {
    this.figure = figure;
    const { plan, editedShot } = figure.model;
    /** The panel whose dials and source are shown. */
    this.shot = editedShot ?? plan.shots[0];
    if (new Set(plan.shots.map(({ file, settings }) => `${file} ${settings}`)).size > 1) {
      this.element.prepend(this.#chooser());
    }
    const save = taskButton("Save PNG", this.#notice, async () =>
      downloadPng(figure.model.title, await figure.still()),
    );
    this.#bar.append(
      button("Reset", () => this.#reset()),
      save,
    );
    this.#edit.ariaExpanded = "false";
    if (editedShot || plan.section === "own") this.#edit.click();
  }

  /** Follows the scenes: their dials, and how the last frame went. */
  update() {
    const { figure, shot } = this;
    const { sources, plan, isAnimated } = figure.model;
    const dials = figure.model.dials(shot);
    // A slider must not be replaced while it is being dragged.
    const shown = JSON.stringify([shot.index, dials, isAnimated]);
    if (shown !== this.#shownDials) this.#showDials();
    this.#shownDials = shown;

    const failed = [shot, ...plan.shots].find(({ file }) => sources[file].error);
    const message = failed ? sources[failed.file].error?.message : "";
    const error =
      !failed || failed === shot
        ? `${message}`
        : `In the panel ${this.#nameOf(failed.index)}:\n${message}`;
    if (error !== this.#shownError) this.#error.replaceChildren(...report(error));
    this.#shownError = error;
    this.#retry.hidden = !(failed && sources[failed.file].error instanceof NotLoaded);
    this.#editor?.mark(failed === shot ? error : "");
  }

  /** The reader has changed the picture. */
  changed() {
    this.#editor?.hideLink();
  }

  async #toggleEditor() {
    if (this.#editor) {
      for (const part of [this.#editor.element, ...this.#editor.buttons]) part.remove();
      this.#editor = undefined;
    } else if (this.#mayShowCode()) {
      const editor = await this.#makeEditor();
      await editor.open(this.shot);
      this.#editor = editor;
      this.#error.before(editor.element);
      this.#bar.append(...editor.buttons);
      // The reader will want it soon. If it fails to load, the first edit tries again and says so.
      this.figure.model.sources[this.shot.file].linker().catch(() => {});
    }
    this.#edit.ariaExpanded = `${Boolean(this.#editor)}`;
    this.update();
  }

  #mayShowCode() {
    const { file } = this.shot;
    const id = file.match(/^\.\.\/exercises\/([^/]+)/)?.[1];
    const isEdited = this.figure.model.sources[file].draft.text !== undefined;
    return !id || isEdited || new Answer(id).passed !== undefined || confirm(SPOILER);
  }

  /** Puts the figure back as the book has it. An edit is kept among the earlier versions. */
  #reset() {
    const { model, clock } = this.figure;
    for (const { draft } of Object.values(model.sources)) draft.replace(undefined);
    model.moved = model.plan.shots.map(() => ({}));
    this.#shownDials = "";
    this.#editor?.open(this.shot);
    clock.reset();
    this.update();
    // The old error must go even if the picture is off the screen.
    if (this.#editor) this.figure.drawNow();
  }

  /** @param {number} index */
  #nameOf(index) {
    return this.figure.labels.texts[index] || `Panel ${index + 1}`;
  }

  #chooser() {
    const { shots } = this.figure.model.plan;
    const menu = element(
      "select",
      {},
      ...shots.map(({ index }) => new Option(this.#nameOf(index))),
    );
    menu.selectedIndex = shots.indexOf(this.shot);
    menu.onchange = async () => {
      this.shot = shots[menu.selectedIndex];
      this.update();
      if (this.#editor && !this.#mayShowCode()) await this.#toggleEditor();
      await this.#editor?.open(this.shot);
      this.update();
    };
    return element("label", { className: "bar" }, "Panel", menu);
  }

  #showDials() {
    const { figure, shot } = this;
    const values = figure.model.values(shot);
    const dials = figure.model.dials(shot).map((dial) =>
      dialControl(dial, values[dial.name], (value) => {
        figure.model.set(shot, dial.name, value);
        figure.change();
      }),
    );
    this.#dials.replaceChildren(
      ...(figure.model.isAnimated ? [figure.clock.element] : []),
      ...dials,
    );
  }
}
