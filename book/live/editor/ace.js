// Ace, the code editor, set up for WGSL.

import { load, once } from "live/data.js";

/** These load more scripts, which the book does not have. Without them, the browser gets their keys. */
const UNAVAILABLE = [
  "find",
  "replace",
  "gotoline",
  "showSettingsMenu",
  "goToNextError",
  "goToPreviousError",
  "openCommandPallete",
];

const INDENT = "    ";

/** Ace, and a mode that colours as the book's listings do. Ace comes with no types. */
const loadAce = once(async () => {
  /** @type {[string, string][]} */
  const tokens = await load("editor");
  const { ace } = /** @type {any} */ (window);
  const rules = tokens.map(([name, pattern]) => ({
    // Ace puts `ace_` before the first word. The second is a class that mdBook's themes style.
    token: `code hljs-${name}`,
    regex: pattern.replace("(?:\\()", "(?=\\()"),
  }));
  const mode = new (ace.require("ace/mode/text").Mode)();
  return {
    ace,
    mode: Object.assign(mode, {
      $highlightRules: Object.assign(new mode.HighlightRules(), { $rules: { start: rules } }),
      lineCommentStart: "//",
      /** @type {(state: string, line: string) => string} */
      getNextLineIndent: (_, line) => line.match(/^\s*/) + (/[{(]\s*$/.test(line) ? INDENT : ""),
      /** @type {(state: string, line: string, input: string) => boolean} */
      checkOutdent: (_, line, input) => line.trim() === "" && /^\s*[})]/.test(input),
      autoOutdent: alignWithOpening,
    }),
  };
});

/**
 * Gives a closing bracket the indent of the line that opened it.
 * @type {(state: string, session: any, row: number) => void}
 */
function alignWithOpening(_, session, row) {
  const column = session.getLine(row).search(/\S/);
  const opening = session.findMatchingBracket({ row, column: column + 1 });
  if (!opening || opening.row === row) return;
  const indent = { start: { row, column: 0 }, end: { row, column } };
  session.replace(indent, session.getLine(opening.row).match(/^\s*/)[0]);
}

/**
 * Makes an editor in `holder`.
 * @param {HTMLElement} holder
 * @param {string} label What a screen reader calls it.
 */
export async function aceIn(holder, label) {
  const { ace, mode } = await loadAce();
  const editor = ace.edit(holder, {
    mode,
    theme: { cssClass: "ace-book", cssText: "" },
    wrap: true,
    behavioursEnabled: false,
    showPrintMargin: false,
    showFoldWidgets: false,
    displayIndentGuides: false,
    newLineMode: "unix",
  });
  editor.commands.removeCommands(UNAVAILABLE);
  editor.renderer.setScrollMargin(6, 6);
  new ResizeObserver(() => editor.resize()).observe(holder);

  /** @type {HTMLTextAreaElement} */
  const input = editor.textInput.getElement();
  input.ariaLabel = label;
  input.ariaDescription = "Tab indents. To leave the editor, press Escape and then Tab.";
  let isLeaving = false;
  const letTabLeave = (/** @type {KeyboardEvent} */ event) => {
    if (isLeaving && event.key === "Tab") event.stopPropagation();
    if (event.key !== "Shift") isLeaving = event.key === "Escape";
  };
  holder.addEventListener("keydown", letTabLeave, { capture: true });
  return editor;
}
