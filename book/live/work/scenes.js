// The scenes that the reader has written or edited.

import { addressOf } from "live/data.js";
import { element } from "live/dom.js";
import { bookOrigin, ownOrigin } from "live/figures/origin.js";
import { Draft } from "live/work/draft.js";
import { NOTES, TEXT, keysAfter, onStored } from "live/work/storage.js";

/** Each one's draft, title and address, and a way to load what it began as. */
export function ownScenes() {
  const keys = new Set([...keysAfter(`${TEXT}scene/`), ...keysAfter(`${NOTES}earlier/scene/`)]);
  return [...keys].sort().map((key) => {
    const draft = new Draft(`scene/${key}`);
    const [section, figure, ...rest] = key.split("/");
    if (section === "own") {
      const name = [figure, ...rest.slice(0, -1)].join("/");
      const href = addressOf(`scene.html#${new URLSearchParams({ draft: name })}`);
      return { draft, title: ownTitle(name, draft), href, origin: () => ownOrigin(name) };
    }
    const file = rest.join("/");
    const panel = file === figure ? "" : ` (${shortName(file)})`;
    const href = addressOf(`${section}.html#figure-${section}-${figure}`);
    const title = `The figure ${figure}${panel}, in section ${parseInt(section)}`;
    return { draft, title, href, origin: () => bookOrigin(section, file) };
  });
}

/**
 * @param {string} name
 * @param {Draft} draft
 */
function ownTitle(name, draft) {
  const [section, file] = name.split(/\/(.*)/);
  if (name === "") return "Your own scene";
  if (section !== "shared")
    return `Your scene from ${shortName(file)}, in section ${parseInt(section)}`;
  const comment = (draft.text ?? draft.earlier[0]?.text)?.match(/\/\/ *(.{1,60})/)?.[1];
  return `A scene from a link: ${comment ?? `number ${file}`}`;
}

/** @param {string} file */
function shortName(file = "") {
  return file.replace(/^\.\.\/exercises\/|\/solution$/g, "");
}

/** A list of links to them, which keeps itself up to date. */
export function sceneList() {
  const list = element("ul", { className: "scenes" });
  const update = () => {
    const items = ownScenes().map(({ draft, title, href }) => {
      const remark = draft.text === undefined ? " (earlier versions only)" : "";
      return element("li", {}, element("a", { href }, title), remark);
    });
    const shown = items.length > 0 ? items : [element("li", {}, "You have none yet.")];
    // A link must not vanish while it is being pressed.
    const text = shown.map((item) => item.textContent).join("");
    if (list.textContent !== text) list.replaceChildren(...shown);
  };
  onStored(update);
  update();
  return list;
}
