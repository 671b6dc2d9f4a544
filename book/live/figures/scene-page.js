// The page on which readers write scenes of their own, and open other people's.

import { load } from "live/data.js";
import { element, notice, taskButton, withRetry } from "live/dom.js";
import { LiveFigure } from "live/figures/figure.js";
import { linkIn, sizeOf } from "live/figures/links.js";
import { Model } from "live/figures/model.js";
import { linkerOf, ownKey, ownOrigin, startingPoint } from "live/figures/origin.js";
import { Draft } from "live/work/draft.js";
import { sceneList } from "live/work/scenes.js";
import { NOTES, TEXT, keep, parsed, recall } from "live/work/storage.js";

/** @import { Shot } from "live/data.js" */
/** @import { Link } from "live/figures/links.js" */
/** @import { Contents, Origin } from "live/figures/origin.js" */
/** @import { Painter } from "live/gpu/view.js" */

/** @type {[number, number]} */
const SIZE = [1200, 600];

const UNKEPT = "This browser cannot keep your scene. Leave it anyway?";
const ELSEWHERE =
  "That scene is stored in another browser. Press Get a link there, and open that link.";

/**
 * Each starting point, such as `07-fbm/clouds`, keeps a draft of its own, and so does each link.
 * @param {Element} stage
 * @param {Painter} painter
 */
export async function scenePage(stage, painter) {
  const menu = startingPoints(await load("contents"));
  const holder = element("div");
  /** @type {Draft | undefined} The one that is open. */
  let draft;
  let chosen = "";
  const list = element(
    "details",
    { open: true },
    element("summary", {}, "Your scenes"),
    sceneList(),
  );
  stage.replaceChildren(element("label", { className: "bar" }, "Start from ", menu), holder, list);

  /**
   * @param {string} name
   * @param {Origin} origin
   * @param {Partial<Link>} link
   */
  function open(name, origin, { size = SIZE, view }) {
    menu.value = chosen = name.startsWith("shared/") ? "shared" : name;
    const picture = element("div", { className: "picture", role: "img", ariaLabel: "Your scene" });
    picture.style.setProperty("--aspect", `${size[0] / size[1]}`);
    holder.replaceChildren(element("figure", {}, picture));
    /** @type {Shot} */
    const shot = { index: 0, file: "scene", area: [0, 0, ...size], time: 0, settings: [] };
    const model = new Model({ section: "own", name, size, shots: [shot] }, {}, async () => origin);
    draft = model.sources[shot.file].draft;
    new LiveFigure(picture, model, painter, view);
  }

  /**
   * Someone else's shader could stall the GPU. Nor may it replace the reader's own draft.
   * @param {Link} link
   */
  function offer(link) {
    const [name, problem] = [`shared/${checksum(link.source)}`, notice()];
    const run = taskButton("Run this scene", problem, async () => {
      const start = await startingPoint(link.from);
      const source = link.view ? link.source : (await linkerOf(start)).upgrade(link.source);
      if (!new Draft(ownKey(name)).replace(undefined)) return;
      const note = JSON.stringify({ from: start.from, source, size: link.size });
      // A reload must show the reader's edit, and not the link again.
      if (keep(`${NOTES}origin/${ownKey(name)}`, note))
        history.replaceState(null, "", hashOf(name));
      open(name, { ...start, text: source }, link);
    });
    const edit = element("a", { href: hashOf(name) }, "Open your edit of it");
    const isEdited = recall(TEXT + ownKey(name)) !== undefined;
    menu.value = "shared";
    holder.replaceChildren(
      element("p", {}, "This scene came in a link. Nothing runs until you say so."),
      element("div", { className: "bar" }, run, isEdited ? edit : ""),
      problem,
      element("pre", {}, element("code", { className: "hljs" }, link.source)),
    );
  }

  async function follow() {
    const address = location.hash;
    const fields = new URLSearchParams(address.slice(1));
    const link = linkIn(fields);
    if (link) return offer(link);
    const wanted = fields.get("draft") ?? recall(`${TEXT}start`) ?? "";
    const [key, isShared] = [ownKey(wanted), wanted.startsWith("shared/")];
    const isHere = [TEXT, `${NOTES}origin/`, `${NOTES}earlier/`].some((kind) => recall(kind + key));
    if (isShared && !isHere) {
      menu.value = "shared";
      return holder.replaceChildren(element("p", {}, ELSEWHERE));
    }
    const origin = await ownOrigin(wanted);
    const name = isShared ? wanted : origin.from;
    const size = sizeOf(parsed(recall(`${NOTES}origin/${ownKey(name)}`))?.size);
    // The reader may have chosen again while this loaded.
    if (address === location.hash) open(name, origin, { size });
  }

  const mayLeave = () => !draft || draft.isKept || confirm(UNKEPT);
  function show() {
    draft = undefined;
    holder.replaceChildren();
    return withRetry(holder, follow);
  }
  menu.onchange = () => {
    if (!mayLeave()) return (menu.value = chosen);
    keep(`${TEXT}start`, menu.value);
    history.replaceState(null, "", hashOf(menu.value));
    show();
  };
  addEventListener(
    "hashchange",
    () => /^#(.*&)?(draft|source)=/.test(location.hash) && mayLeave() && show(),
  );
  await show();
}

/** @param {string} draft */
function hashOf(draft) {
  return `#${new URLSearchParams({ draft })}`;
}

/** @param {Contents} contents */
function startingPoints(contents) {
  const groups = Object.entries(contents).map(([label, scenes]) => {
    const options = scenes.map(({ file, figure }) => {
      const title = file.startsWith("../") ? `${figure} (an exercise's solution)` : file;
      return new Option(title, `${label}/${file}`);
    });
    return element("optgroup", { label }, ...options);
  });
  const shared = Object.assign(new Option("A link", "shared"), { hidden: true, disabled: true });
  return element("select", {}, new Option("A blank scene", ""), shared, ...groups);
}

/**
 * Tells one shared scene's draft from another's.
 * @param {string} text
 */
function checksum(text) {
  return [...text].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) >>> 0, 0);
}
