// The page's grader, on every exercise. Its name makes it start early.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "smol-toml";
import { folder, xtask } from "./command.js";
import { SECTIONS, SHADE, VALUE_NOISE, check, read, start } from "./editors.js";
import { open } from "./figures.js";
import { withPage } from "./harness.js";

/** @typedef {{ name: string, text: string, told?: string }} Answer A wrong one has words that it is told. */

const KINDS = /** @type {const} */ (["webgl", "webgpu"]);

const EXERCISES = readdirSync(SECTIONS)
  .filter((section) => existsSync(new URL(`${section}/exercises`, SECTIONS)))
  .flatMap((section) =>
    readdirSync(new URL(`${section}/exercises`, SECTIONS)).map((id) => ({ section, id })),
  );

/** `.ci/run --all` sets this. It adds WebGPU, and the answers in `right` and `wrong`, which are slow. */
const { ALL_ANSWERS } = process.env;
const WRITTEN = ALL_ANSWERS ? /^(solution|right.+|wrong.+)\.wesl$/ : /^solution\.wesl$/;

/**
 * What `cargo xtask exercise prove` holds the command line to.
 * @param {string} path
 * @returns {Answer[]}
 */
function recordedAnswers(path) {
  const files = readdirSync(new URL(path, SECTIONS), { recursive: true }).map(String);
  const written = files
    .filter((name) => WRITTEN.test(name))
    .map((name) => {
      const text = read(`${path}/${name}`);
      return { name, text, told: text.match(/^\/\/ It is told: (.*)/m)?.[1] };
    });
  const { compare, picture } = /** @type {any} */ (parse(read(`${path}/exercise.toml`)));
  /** @type {{ edit: string[], message: string }[]} */
  const mistakes = compare?.mistakes ?? picture.properties;
  const solution = read(`${path}/solution.wesl`);
  const edited = mistakes.map(({ edit: [right, wrong], message }) => {
    return { name: wrong, text: solution.split(right).join(wrong), told: message.trim() };
  });
  return [...written, ...edited];
}

// A wrong answer makes the grader compile every recorded mistake, so WebGPU's compiler sees those too.
for (const kind of ALL_ANSWERS ? KINDS : KINDS.slice(0, 1)) {
  test(`with ${kind}, each right answer passes, and each wrong one is told why it is wrong`, () =>
    withPage(kind, async (page) => {
      const faults = [];
      for (const [section, exercises] of Map.groupBy(EXERCISES, ({ section }) => section)) {
        await open(page, `${section}.html`);
        for (const { id } of exercises) {
          const exercise = await start(page, id);
          const starter = await check(exercise);
          if (!/^Not yet.*(should be| is not )/s.test(starter)) faults.push(`${id}: ${starter}`);
          for (const { name, text, told } of recordedAnswers(`${section}/exercises/${id}`)) {
            if (kind === "webgpu" && name !== "solution.wesl") continue;
            const said = await check(exercise, text);
            const isSound = told
              ? said.startsWith("Not yet") && said.includes(told)
              : said === "Right.";
            if (!isSound) faults.push(`${id}, ${name}: ${said}`);
          }
        }
      }
      assert.deepEqual(faults, []);
    }));
}

/** Each file's name is ID.VERDICT.WHAT.wesl. */
const FOUND = new URL("answers/", import.meta.url);

/** @param {string} line */
const solutionWith = (line) => VALUE_NOISE.replace("    return", `${line}\n    return`);

/** An exercise, a verdict and an answer. */
const CASES = [
  ...readdirSync(FOUND).map((file) => [
    ...file.split(".", 2),
    readFileSync(new URL(file, FOUND), "utf8"),
  ]),
  ["value-noise", "right", VALUE_NOISE.replaceAll(" ", "\u00a0")],
  [
    "value-noise",
    "right",
    VALUE_NOISE.replace("::hash;", "::hash as f0;").replaceAll("hash(", "f0("),
  ],
  [
    "value-noise",
    "right",
    `// override k: f32;\n${solutionWith("for (var k = 0; k < 300; k++) {}")}`,
  ],
  ["value-noise", "wrong", ""],
  ["value-noise", "wrong", VALUE_NOISE.replace(/^import.*/, "")],
  ["value-noise", "wrong", VALUE_NOISE.replace("::hash;", "::hush;")],
  ["value-noise", "wrong", VALUE_NOISE.replace("floor(q)", "frac(q)")],
  ["value-noise", "wrong", VALUE_NOISE.replace("floor(q)", "trunc(q)")],
  ["value-noise", "wrong", `${VALUE_NOISE}fn step() {}`],
  ["value-noise", "wrong", `${solutionWith("_ = k + a;").replace("u.y)", "k)")}  override k: f32;`],
  ["value-noise", "wrong", solutionWith("for (var k = 0; k < 4;) { _ = hash(i + k); }")],
  ["value-noise", "wrong", solutionWith("while q.x > 100.0 {}")],
  ["value-noise", "wrong", solutionWith("_ = fwidth(q.x);")],
  ["value-noise", "wrong", solutionWith("_ = noisebook::lessons::gradient::gradient_noise(q);")],
  ["value-noise", "wrong", solutionWith(`_ = ${"(".repeat(70)}1${")".repeat(70)};`)],
  ["value-noise", "error", " ".repeat(100_001)],
  ["television", "wrong", "fn shade(frag: vec2f) -> vec3f { return vec3f(); }"],
  ["television", "wrong", `import package::sine::sine_hash;\n${SHADE} return vec4f(); }`],
  [
    "television",
    "wrong",
    `import noisebook::noise::fractal::fbm_2d;\n${SHADE} return vec4f(fbm_2d(frag / 64.0, 7u, 2u, 2.0, 0.5)); }`,
  ],
];

/** What the command line says of each case. */
const fromCommandLine = CASES.map(([id, , text]) => {
  writeFileSync(join(folder, `${id}.wesl`), text);
  const [{ verdict, reason }] = xtask([
    "exercise",
    "check",
    "--all",
    "--json",
    "--dir",
    folder,
  ]).filter((row) => row.id === id);
  rmSync(join(folder, `${id}.wesl`));
  return { verdict, reason: reason.replaceAll(join(folder, "/"), "") };
});

/**
 * Two adapters may round the last digits differently, and a measurement may move with those.
 * @param {string} text
 */
function plain(text) {
  return text
    .replace(/(?<=\.\d{4})\d+/g, "")
    .replace(/yours is [\d.]+/, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

const HEADINGS = { right: "Right.", wrong: "Not yet.", error: "It could not be checked." };

for (const kind of KINDS) {
  test(`with ${kind}, the verdict and the words are the command line's`, () =>
    withPage(kind, async (page) => {
      let [opened, exercise] = ["", page.locator("none")];
      for (const [index, [id, expected, text]] of CASES.entries()) {
        if (id !== opened) {
          await open(page, `${EXERCISES.find((it) => it.id === id)?.section}.html`);
          [opened, exercise] = [id, await start(page, id)];
        }
        const { verdict, reason } = fromCommandLine[index];
        assert.equal(verdict, expected, `${text}\n${reason}`);
        assert.equal(
          plain(await check(exercise, text)),
          plain(`${HEADINGS[verdict]}\n\n${reason}`),
        );
      }
    }));
}
