// Keeps text and notes in the browser. docs/live-book.md lists the keys.
//
// A format's version is in each key, so a new format leaves the old one alone.

export const TEXT = "noisebook/1/";
export const NOTES = "noisebook/2/";

const changes = new EventTarget();
let hasAsked = false;

/**
 * Calls `listener` after each change, in this tab or another.
 * @param {() => void} listener
 */
export function onStored(listener) {
  changes.addEventListener("change", listener);
}
const announce = () => changes.dispatchEvent(new Event("change"));
addEventListener("storage", announce);
// A page that comes back from the browser's history has missed those events.
addEventListener("pageshow", announce);

/**
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} area
 * @returns {string | undefined}
 */
export function recall(key, area = "localStorage") {
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Keeps `text`, or forgets the key if there is none. Returns false if storage is full or forbidden.
 * @param {string} key
 * @param {string | undefined} text
 * @param {"localStorage" | "sessionStorage"} area
 */
export function keep(key, text, area = "localStorage") {
  try {
    if (text === undefined) window[area].removeItem(key);
    else window[area].setItem(key, text);
  } catch {
    return false;
  }
  if (area === "localStorage") queueMicrotask(announce);
  return true;
}

/**
 * What some JSON holds, or nothing if it is missing or damaged.
 * @param {string | undefined} json
 */
export function parsed(json) {
  try {
    return JSON.parse(json ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * The rest of each key that starts with `prefix`.
 * @param {string} prefix
 */
export function keysAfter(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length)).sort();
  } catch {
    return [];
  }
}

/** Without this, a browser may erase the site's data. Safari does after a week with no visit. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().then(announce, () => {});
  hasAsked = true;
}
