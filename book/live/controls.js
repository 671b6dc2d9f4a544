// What lies under a live figure: its clock, dials and editor.

import { ShaderError } from "live/device.js";
import { dialControl, dialsOf } from "live/dials.js";
import { button, element } from "live/dom.js";
import { Editor } from "live/editor.js";

/** @import { LiveFigure } from "live/figure.js" */

export class Controls {
  #dials = element("div", { className: "dials" });
  #notice = element("div", { className: "problems", role: "status" });
  #edit = button("Edit", () => this.showEditor(!this.#editor.element.isConnected));
  #reset = button("Reset", () => this.reset());
  #editor = new Editor(
    "The scene's source",
    (text) => this.#keep(text),
    () => this.#update(),
  );
  #isKept = true;
  /** The row of buttons. */
  bar = element("div", { className: "bar" });
  element = element("div", { className: "controls" }, this.#dials, this.bar, this.#notice);

  /** @param {LiveFigure} figure */
  constructor(figure) {
    this.figure = figure;
    const { shots } = figure.model.plan;
    /** The panel whose dials and source are shown. */
    this.shot = shots[0];
    this.labels = [...figure.picture.querySelectorAll(".labels span")];

    if (new Set(shots.map(({ file, settings }) => `${file} ${settings}`)).size > 1) {
      this.element.prepend(this.#chooser());
    }
    if (figure.isEditable) this.bar.append(this.#edit);
    this.bar.append(this.#reset);
    this.showEditor(figure.model.isEdited);
    this.#showDials();
    this.element.hidden = !figure.isEditable && !this.#dials.hasChildNodes();
  }

  /** @param {boolean} isShown */
  showEditor(isShown) {
    this.#edit.ariaExpanded = `${isShown}`;
    if (!isShown) return this.#editor.element.remove();
    this.#editor.text = this.figure.model.source(this.shot);
    this.bar.before(this.#editor.element);
  }

  /** Puts the figure back as the book has it. */
  reset() {
    const { model, clock } = this.figure;
    const original = model.scenes[this.shot.file].source;
    if (this.#editor.element.isConnected && this.#editor.text !== original)
      this.#editor.retype(original);
    for (const shot of model.plan.shots) model.edit(shot, model.scenes[shot.file].source);
    model.resetDials();
    for (const label of this.labels) label.classList.remove("outdated");
    clock.set(0);
    clock.play(false);
    this.#update();
  }

  /**
   * Says how the last frame went.
   * @param {Error | undefined} error
   */
  report(error) {
    const isInEditor = error instanceof ShaderError && this.#editor.element.isConnected;
    const problems = isInEditor ? error.problems : [];
    if (problems.length > 0 || this.hasProblems) this.#editor.show(problems);
    this.hasProblems = problems.length > 0;
    const unkept = this.#isKept
      ? ""
      : "This browser will not keep your edit. Copy it before you leave.";
    const notice = error && !isInEditor ? `Cannot draw this: ${error.message}` : unkept;
    if (this.#notice.textContent !== notice) this.#notice.textContent = notice;
  }

  #chooser() {
    const { shots } = this.figure.model.plan;
    const names = shots.map(({ index }) => this.labels[index].textContent || `Panel ${index + 1}`);
    const menu = element("select", {}, ...names.map((name) => new Option(name)));
    menu.onchange = () => {
      this.shot = shots[menu.selectedIndex];
      this.showEditor(this.#editor.element.isConnected);
      this.#update();
    };
    return element("label", { className: "bar" }, "Panel", menu);
  }

  /** @param {string} text */
  #keep(text) {
    this.#isKept = this.figure.model.edit(this.shot, text);
  }

  #update() {
    this.#showDials();
    this.figure.redraw();
  }

  #showDials() {
    const { figure, shot } = this;
    const values = figure.model.values(shot);
    const shown = dialsOf(figure.model.source(shot)).filter(
      ({ name }) => !shot.hidden?.includes(name),
    );
    const dials = shown.map((dial) =>
      dialControl(dial, values[dial.name], (value) => {
        // The label of a panel that is being compared no longer tells the truth.
        if (figure.model.set(shot, dial.name, value))
          this.labels[shot.index].classList.add("outdated");
        figure.redraw();
      }),
    );
    this.#dials.replaceChildren(
      ...(figure.model.isAnimated ? [figure.clock.element] : []),
      ...dials,
    );
  }
}
