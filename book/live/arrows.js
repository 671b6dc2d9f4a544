// mdBook opens another chapter at ← or →. A reader who is using a figure does not mean that.

const CONTROLS =
  "main :is(figure, details, .controls, [data-exercise], [data-preset], #scene, #work)";

export function keepArrowKeysForControls() {
  // A button may be gone once it is pressed, and Safari gives none the focus.
  let isInUse = false;
  for (const type of ["pointerdown", "focusin"]) {
    const note = (/** @type {Event} */ { target }) => {
      isInUse = target instanceof Element && target.closest(CONTROLS) !== null;
    };
    addEventListener(type, note, { capture: true });
  }
  document.documentElement.addEventListener("keydown", (event) => {
    if (isInUse && ["ArrowLeft", "ArrowRight"].includes(event.key)) event.stopPropagation();
  });
}
