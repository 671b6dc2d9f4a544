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

/**
 * Offers `text` to the reader as a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  element("a", { href, download: name }).click();
}
