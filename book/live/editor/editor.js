// A code editor that shows one draft, stores each keystroke, and offers the earlier versions.

import { element, notice } from "live/dom.js";
import { aceIn } from "live/editor/ace.js";
import { onStored } from "live/work/storage.js";

/** @import { Draft } from "live/work/draft.js" */

const UNKEPT = "This browser will not keep your text. Download it before you leave.";
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export class Editor {
  #holder = element("div");
  #unkept = notice();
  element = element("div", { className: "editor" }, this.#holder, this.#unkept);
  /** A menu for the caller to place. It is hidden while there is nothing to bring back. */
  versions = element("select", { ariaLabel: "Earlier versions", hidden: true });
  /** @type {any} */
  #ace;
  /** @type {{ draft: Draft, original: string } | undefined} */
  #shown;
  #isFollowing = false;
  #onChange = () => {};

  /**
   * @param {string} label What a screen reader calls it.
   * @param {() => void} onChange Called when the draft has changed.
   */
  static async create(label, onChange) {
    const editor = new Editor();
    editor.#ace = await aceIn(editor.#holder, label);
    editor.#onChange = onChange;
    let isPending = false;
    editor.#ace.on("change", () => {
      if (editor.#isFollowing || isPending) return;
      // Typing over a selection is two changes, and only their result is the reader's text.
      isPending = true;
      queueMicrotask(() => ((isPending = false), editor.#store()));
    });
    onStored(() => {
      if (!editor.element.isConnected) return;
      if (editor.#shown?.draft.refresh()) onChange();
      editor.follow();
    });
    return editor;
  }

  /** @returns {string} */
  get text() {
    return this.#ace.getValue();
  }

  /**
   * @param {Draft} draft
   * @param {string} original What to show while the draft has no text.
   */
  open(draft, original) {
    if (draft === this.#shown?.draft) return this.follow();
    this.#shown = { draft, original };
    this.follow();
    this.#ace.session.getUndoManager().reset();
  }

  /** Shows the draft as it now is. Undo brings back what was there. */
  follow() {
    if (!this.#shown) return;
    const { draft, original } = this.#shown;
    const text = (draft.text ?? original).replace(/\r\n?/g, "\n");
    if (text !== this.text) {
      this.#isFollowing = true;
      this.#ace.setValue(text, -1);
      this.#isFollowing = false;
    }
    this.#unkept.textContent = draft.isKept ? "" : UNKEPT;
    this.#listVersions(draft, text);
  }

  /**
   * Puts other text, or the original, in the draft's place.
   * @param {string | undefined} text
   */
  replace(text) {
    if (this.#shown?.draft.replace(text)) this.#onChange();
    this.follow();
  }

  /**
   * Marks the line that a report quotes from the file `name`, and no other.
   * @param {string} report
   * @param {string} name
   */
  mark(report, name) {
    const row = Number(report.split(` ${name}:`)[1]?.match(/^\d+/)) - 1;
    const text = report.match(/^error: (.*)/m)?.[1] ?? report;
    this.#ace.session.setAnnotations(row >= 0 ? [{ row, text, type: "error" }] : []);
  }

  #store() {
    if (!this.#shown) return;
    const { draft, original } = this.#shown;
    draft.type(this.text === original ? undefined : this.text);
    this.follow();
    this.#onChange();
  }

  /**
   * @param {Draft} draft
   * @param {string} current
   */
  #listVersions(draft, current) {
    const earlier = draft.earlier.filter(({ text }) => text !== current);
    const options = earlier.map(({ text, at }) => {
      const remark = "passed" in draft && text === draft.passed ? ", which passed" : "";
      return new Option(`${WHEN.format(at)}${remark}`);
    });
    this.versions.replaceChildren(new Option("Earlier versions"), ...options);
    this.versions.hidden = earlier.length === 0;
    this.versions.onchange = () => this.replace(earlier[this.versions.selectedIndex - 1].text);
  }
}
