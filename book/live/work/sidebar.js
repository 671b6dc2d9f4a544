// Shows in the sidebar how many of each section's exercises are done.

import { element } from "live/dom.js";
import { progress } from "live/work/answer.js";
import { TEXT, keysAfter, onStored } from "live/work/storage.js";

/** @param {string} section */
export function sidebarLink(section) {
  return document.querySelector(`#mdbook-sidebar a[href$="${section}.html"]`);
}

export function tickSidebar() {
  // A failure to load leaves the sidebar as it is, and the next change tries again.
  const update = () => tick().catch(() => {});
  onStored(update);
  update();
}

async function tick() {
  if (!keysAfter(`${TEXT}exercise/`).some((key) => key.endsWith("/passed"))) return;
  for (const [section, entries] of Map.groupBy(await progress(), (entry) => entry.section)) {
    const link = sidebarLink(section);
    const done = entries.filter(({ answer }) => answer.isDone).length;
    const ariaLabel = `${done} of ${entries.length} exercises done`;
    const mark = done === entries.length ? "✓" : `${done}/${entries.length}`;
    link?.querySelector(".tick")?.remove();
    if (done > 0)
      link?.append(element("span", { className: "tick", role: "img", ariaLabel }, mark));
  }
}
