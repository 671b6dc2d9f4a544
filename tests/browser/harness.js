// Opens pages in Chromium's headless shell, which opens one in a third of the time that the whole
// browser takes. Set CHROMIUM if it is not /usr/bin/chromium-headless-shell. Either will do.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { after } from "node:test";
import { chromium } from "playwright-core";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

/** The repository, and the built book. */
export const ROOT = new URL("../../", import.meta.url);
export const BOOK = new URL("target/book/", ROOT);

/** The file of each of the book's pages. */
export const PAGES = readdirSync(new URL("book/src", ROOT))
  .filter((file) => file.endsWith(".md") && file !== "SUMMARY.md")
  .map((file) => file.replace(/md$/, "html"));

/** Each kind of browser draws in software, so that the tests need no GPU. */
const FLAGS = {
  webgpu: [
    "--enable-unsafe-webgpu",
    "--use-webgpu-adapter=swiftshader",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-angle=swiftshader",
  ],
  webgl: ["--use-angle=swiftshader"],
  neither: ["--disable-3d-apis"],
};

/** @typedef {keyof typeof FLAGS} Kind */

/** @type {Partial<Record<Kind, Promise<Browser>>>} */
const browsers = {};
after(() => Promise.all(Object.values(browsers).map(async (browser) => (await browser).close())));

/**
 * Runs `use` on a blank page with a profile of its own. It fails if the page logs an error, throws,
 * or asks for anything from a host other than this one.
 * @param {Kind} kind
 * @param {(page: Page) => Promise<void>} use
 * @param {BrowserContextOptions} [options]
 */
export async function withPage(kind, use, options = {}) {
  const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium-headless-shell";
  // A GPU in software takes far longer than the CPU to draw text and to copy pictures.
  const args = [...FLAGS[kind], "--disable-gpu-rasterization", "--disable-accelerated-2d-canvas"];
  const browser = await (browsers[kind] ??= chromium.launch({ executablePath, args }));
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  // In software, on a slow machine, one heavy figure can take minutes.
  context.setDefaultTimeout(300_000);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(`${message.text()} (${message.location().url})`);
  });
  await context.route(/^https?:\/\/(?!127\.0\.0\.1[:/])/, (route) => {
    faults.push(`asked for ${route.request().url()}`);
    return route.abort();
  });
  try {
    await use(await context.newPage());
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/**
 * The address of one of the book's pages, such as `07-fbm.html`.
 * @param {string} file
 */
export function bookPage(file) {
  const address = new URL(file, BOOK);
  assert(existsSync(address), `${file} is not built; run \`cargo xtask book\``);
  return address.href;
}
