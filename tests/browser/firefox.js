// Opens pages in a real Firefox. Set FIREFOX if it is not /usr/bin/firefox-esr.
// Puppeteer drives it, because Playwright needs commands that Firefox ESR does not have.

import assert from "node:assert/strict";
import { after } from "node:test";
import puppeteer from "puppeteer-core";

/** @import { Browser, Page } from "puppeteer-core" */

const PREFERENCES = {
  "ui.prefersReducedMotion": 1,
  // Firefox would refuse a driver that draws in software.
  "webgl.force-enabled": true,
  "dom.webgpu.enabled": false,
  // With no names and no proxy, Firefox's own services can reach nothing.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  // Puppeteer lets one file read another, but a reader's Firefox does not.
  "security.fileuri.strict_origin_policy": true,
};

/** With no display, WebGL comes from Mesa's EGL, in software. */
const MESA = { MOZ_WEBGL_FORCE_EGL: "1", EGL_PLATFORM: "surfaceless", LIBGL_ALWAYS_SOFTWARE: "1" };

/** @type {Promise<Browser> | undefined} */
let browser;
after(async () => (await browser)?.close());

/**
 * Runs `use` on a blank page with WebGL 2 and storage of its own. It fails if the page logs an
 * error, throws, or asks for anything from a host other than this one.
 * @param {(page: Page) => Promise<void>} use
 */
export async function withFirefox(use) {
  browser ??= puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    extraPrefsFirefox: PREFERENCES,
    env: { ...process.env, ...MESA },
  });
  const context = await (await browser).createBrowserContext();
  /** @type {string[]} */
  const faults = [];
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1[:/])/.test(request.url()))
        faults.push(`asked for ${request.url()}`);
    });
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}
