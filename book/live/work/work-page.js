// The page "Your work": what is done, what is next, the reader's scenes, and the archive.

import { button, download, element, notice, taskButton } from "live/dom.js";
import { exerciseLink, nextExercise, progress } from "live/work/answer.js";
import { packWork, unpackWork } from "live/work/archive.js";
import { sceneList } from "live/work/scenes.js";
import { sidebarLink } from "live/work/sidebar.js";
import { NOTES, askToPersist, keep, keysAfter, onStored } from "live/work/storage.js";

const FORGET =
  "Delete every earlier version? That includes all the text that you have replaced with Reset or Start again.";

/** @param {Element} place */
export async function workPage(place) {
  const [summary, safety] = [element("div"), element("p")];
  const table = element("div", { className: "progress" });
  const update = async () => {
    summary.replaceChildren(...(await summaryOfExercises()));
    table.replaceChildren(...(await sections()));
    safety.textContent = (await navigator.storage?.persisted?.())
      ? "This browser has agreed to keep your work until you clear its data."
      : "This browser has not promised to keep your work, so download it now and then.";
  };
  await update();
  onStored(update);
  const heading = (/** @type {string} */ text) => element("h2", {}, text);
  place.replaceChildren(
    ...[summary, archiveControls(), safety],
    ...[heading("Your scenes"), sceneList(), heading("Exercises"), table],
  );
}

async function summaryOfExercises() {
  const [all, next] = [await progress(), await nextExercise()];
  const done = all.filter(({ answer }) => answer.isDone).length;
  const count = element("strong", {}, `${done} of ${all.length} exercises are done.`);
  const onwards = next ? [" The next is ", exerciseLink(next), "."] : [];
  const bar = element("progress", { max: all.length, value: done, ariaLabel: "Exercises done" });
  return [element("p", {}, count, ...onwards), bar];
}

async function sections() {
  return [...Map.groupBy(await progress(), ({ section }) => section)].map(([section, entries]) => {
    const items = entries.map((entry) => {
      const { isDone, text } = entry.answer;
      const [mark, ariaLabel] = isDone
        ? ["✓", "Done"]
        : text === undefined
          ? ["○", "Not begun"]
          : ["◐", "Begun"];
      const state = element("span", { role: "img", ariaLabel, title: ariaLabel }, mark);
      return element("li", { className: isDone ? "done" : "" }, state, exerciseLink(entry));
    });
    const title = element("h3", {}, sidebarLink(section)?.firstChild?.textContent ?? section);
    return element("section", {}, title, element("ul", {}, ...items));
  });
}

function archiveControls() {
  const [problem, result] = [notice(), element("span", { role: "status" })];
  const save = taskButton("Download all", problem, async () =>
    download("noisebook-work.zip", await packWork()),
  );
  const chooser = element("input", { type: "file", accept: ".zip", hidden: true });
  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    [problem.textContent, result.textContent, chooser.value] = ["", "", ""];
    askToPersist();
    await unpackWork(file).then(
      ({ answers, scenes }) =>
        (result.textContent = `Loaded. Answers: ${answers}. Scenes: ${scenes}.`),
      (error) => (problem.textContent = `Cannot load ${file.name}: ${error.message}.`),
    );
  };
  const forget = button("Delete earlier versions", () => {
    if (!confirm(FORGET)) return;
    for (const key of keysAfter(`${NOTES}earlier/`)) keep(`${NOTES}earlier/${key}`, undefined);
  });
  const load = button("Load an archive", () => chooser.click());
  const bar = element("div", { className: "bar" }, save, load, forget, chooser, result);
  return element("div", { className: "controls" }, bar, problem);
}
