// An exercise that is done in the page: its editor and its buttons.

import { load } from "live/data.js";
import { button, download, element, notice, taskButton } from "live/dom.js";
import { Editor } from "live/editor/editor.js";
import { grade, graderOf } from "live/exercises/grading.js";
import { afterPass, picturesOf, wordsOf } from "live/exercises/verdict.js";
import { Answer } from "live/work/answer.js";
import { onStored } from "live/work/storage.js";

/** @import { Runner } from "live/gpu/runner.js" */

/** Nothing is loaded until its button is pressed. */
export class Exercise {
  #done = element("span", { className: "done" }, "✓ Done");
  #bar = element("div", { className: "bar" });
  #notice = notice();
  #verdict = element("div", { className: "verdict", role: "status" });
  /** What goes with the verdict. */
  #extras = element("div", { className: "extras" });
  #answer;

  /**
   * @param {HTMLElement} place
   * @param {Runner} runner
   */
  constructor(place, runner) {
    this.runner = runner;
    this.id = place.dataset.exercise ?? "";
    this.#answer = new Answer(this.id);
    const title = this.#answer.text === undefined ? "Do it here" : "Open your answer";
    this.#bar.append(
      taskButton(title, this.#notice, () => this.#open()),
      this.#done,
    );
    place.append(this.#bar, this.#notice, this.#verdict, this.#extras);
    const markDone = () => (this.#done.hidden = !new Answer(this.id).isDone);
    onStored(markDone);
    markDone();
  }

  async #open() {
    const [{ starter }, editor] = await Promise.all([
      load(`exercise-${this.id}`),
      Editor.create("Your answer", () => this.#verdict.classList.add("stale")),
    ]);
    const check = taskButton("Check", this.#notice, () => this.#check(editor));
    const save = taskButton("Download", this.#notice, async () => {
      if (this.#answer.isOld) await this.#upgrade(editor);
      download(`${this.id}.wesl`, editor.text);
    });
    const reset = taskButton("Start again", this.#notice, async () => {
      if (this.#answer.isOld) await this.#upgrade(editor);
      editor.replace(undefined);
      this.#clear(editor);
    });
    check.title = "Ctrl+Enter";
    reset.title = "Your answer is kept among the earlier versions";
    /** @param {KeyboardEvent} event */
    const shortcut = (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.stopPropagation();
      check.click();
    };
    editor.element.addEventListener("keydown", shortcut, { capture: true });
    this.#answer.refresh();
    editor.open(this.#answer, starter);
    this.#bar.before(editor.element);
    this.#bar.replaceChildren(check, save, reset, editor.versions, this.#done);
    check.focus({ preventScroll: true });
    // The reader will want it soon. If it fails to load, Check tries again and says so.
    graderOf(this.id).catch(() => {});
  }

  /** @param {Editor} editor */
  async #upgrade(editor) {
    const grader = await graderOf(this.id);
    this.#answer.upgrade((text) => grader.upgrade(text));
    editor.follow();
    return grader;
  }

  /** @param {Editor} editor */
  async #check(editor) {
    this.#clear(editor, "Checking…");
    const grader = await this.#upgrade(editor).catch((error) => {
      this.#clear(editor);
      throw error;
    });
    const { text } = editor;
    const graded = await grade(grader, this.runner, text, text === this.#answer.passed).catch(
      ({ message }) => /** @type {const} */ ({ verdict: "error", reason: message, panels: [] }),
    );
    const isRight = graded.verdict === "right";
    const extras = isRight ? await afterPass(this.id) : [];
    if (text !== editor.text) {
      return this.#clear(
        editor,
        "You changed the answer while it was being checked. Check it again.",
      );
    }
    if (isRight) this.#answer.pass(text);
    if (!isRight && graded.reason.includes("add `import") && grader.withImports(text) !== text) {
      const add = button("Add the imports", () => {
        editor.replace(grader.withImports(editor.text));
        this.#bar.querySelector("button")?.click();
      });
      extras.push(element("div", { className: "bar" }, add));
    }
    editor.mark(graded.reason, `${this.id}.wesl`);
    this.#verdict.className = `verdict is-${graded.verdict}`;
    this.#verdict.replaceChildren(...wordsOf(graded));
    this.#extras.replaceChildren(...extras, ...picturesOf(this.id, [...graded.panels]));
  }

  /** @param {Editor} editor */
  #clear(editor, message = "") {
    editor.mark("", "");
    this.#verdict.className = "verdict";
    this.#verdict.textContent = message;
    this.#extras.replaceChildren();
  }
}
