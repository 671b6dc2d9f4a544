// A code editor with line numbers, which shows problems on their lines. It knows nothing of scenes.

import { element } from "live/dom.js";

/** @import { Problem } from "live/device.js" */

/** How long typing must pause before the text is handed on, in milliseconds. */
const PAUSE = 200;

export class Editor {
  #text = element("textarea", { spellcheck: false, wrap: "off", autocapitalize: "off" });
  #gutter = element("div", { className: "gutter", ariaHidden: "true" });
  #report = element("div", { className: "problems", role: "status" });
  /** @type {Problem[]} */
  #problems = [];
  element = element(
    "div",
    { className: "editor" },
    element("div", {}, this.#gutter, this.#text),
    this.#report,
  );

  /**
   * @param {string} label What a screen reader calls it.
   * @param {(text: string) => void} onEdit Called at each keystroke.
   * @param {() => void} [onPause] Called when typing pauses.
   */
  constructor(label, onEdit, onPause = () => {}) {
    let timer = 0;
    this.#text.ariaLabel = label;
    this.#text.setAttribute("autocorrect", "off");
    this.#text.oninput = () => {
      this.#number();
      onEdit(this.text);
      clearTimeout(timer);
      timer = window.setTimeout(onPause, PAUSE);
    };
    this.#text.onscroll = () => (this.#gutter.scrollTop = this.#text.scrollTop);
    this.#text.onkeydown = (event) => {
      // mdBook would take some keys as its own shortcuts. Tab is left to move the focus.
      event.stopPropagation();
      if (event.key !== "Enter" || event.isComposing) return;
      const line = this.text.slice(0, this.#text.selectionStart).split("\n").at(-1) ?? "";
      const indent = line.match(/^ */) + (line.endsWith("{") ? "    " : "");
      if (this.#type(`\n${indent}`)) event.preventDefault();
    };
  }

  get text() {
    // Code from a web page may have no-break spaces, which WGSL refuses.
    return this.#text.value.replaceAll("\u00a0", " ");
  }

  set text(text) {
    this.#text.value = text;
    this.#number();
  }

  /**
   * Replaces the text as if the reader had typed it, so that Undo brings theirs back.
   * @param {string} text
   */
  retype(text) {
    this.#text.focus({ preventScroll: true });
    this.#text.select();
    if (!this.#type(text)) this.text = text;
    this.#text.setSelectionRange(0, 0);
    this.#text.scrollTop = 0;
  }

  /** @param {Problem[]} problems */
  show(problems) {
    this.#problems = problems;
    const report = problems.map(({ line, message }) =>
      line ? `Line ${line}: ${message}` : message,
    );
    this.#report.textContent = report.join("\n");
    this.#text.ariaInvalid = `${problems.length > 0}`;
    this.#number();
  }

  /**
   * No newer call adds to a text area's history.
   * @param {string} text
   */
  #type(text) {
    return document.execCommand("insertText", false, text);
  }

  #number() {
    const numbers = this.text.split("\n").map((_, index) => {
      const isWrong = this.#problems.some(({ line }) => line === index + 1);
      return element("div", { className: isWrong ? "wrong" : "" }, `${index + 1}`);
    });
    this.#gutter.replaceChildren(...numbers);
    this.#gutter.scrollTop = this.#text.scrollTop;
  }
}
