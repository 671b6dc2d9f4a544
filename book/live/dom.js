// Making elements. Strings become text, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {() => unknown} onclick
 */
export function button(text, onclick) {
  return element("button", { type: "button", onclick }, text);
}

/**
 * The places that the build has marked with `data-NAME`.
 * @param {string} name
 */
export function marked(name) {
  return [...document.querySelectorAll("div")].filter((div) => div.dataset[name]);
}

/** A place for a message, which a screen reader speaks when it changes. */
export function notice() {
  return element("div", { className: "problems", role: "status" });
}

/**
 * A compiler's report. Its message wraps, but the code that it quotes must not, since it points at a column.
 * @param {string} text
 */
export function report(text) {
  const quote = text.search(/^ *(┌─|-->)/m);
  if (quote < 0) return [text];
  return [text.slice(0, quote), element("pre", { className: "quote" }, text.slice(quote))];
}

/**
 * A button for work that takes time. If the work fails, `place` says why, and it can be tried again.
 * @param {string} text
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} work
 */
export function taskButton(text, place, work) {
  const made = button(text, async () => {
    if (made.ariaBusy) return;
    [made.ariaBusy, place.textContent] = ["true", ""];
    await work().catch((error) => (place.textContent = error.message));
    made.ariaBusy = null;
  });
  return made;
}

/**
 * Does `work`. If it fails, `holder` gets the reason and a button that tries again.
 * @param {Element} holder
 * @param {() => Promise<unknown>} work
 */
export async function withRetry(holder, work) {
  await work().catch((error) => {
    const reason = Object.assign(notice(), { textContent: error.message });
    const again = taskButton("Try again", reason, () => work().then(() => offer.remove()));
    const bar = element("div", { className: "bar" }, again);
    const offer = element("div", { className: "controls" }, reason, bar);
    holder.append(offer);
  });
}

/**
 * Offers a file to the reader.
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  // A browser may first ask where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/**
 * Offers a picture to the reader as `name.png`.
 * @param {string} name
 * @param {HTMLCanvasElement} canvas
 */
export async function downloadPng(name, canvas) {
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  download(`${name}.png`, png);
}
