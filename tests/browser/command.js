// Runs the project's commands. Set NOISEBOOK and XTASK to test binaries that are already built.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { ROOT } from "./harness.js";

/** Where it runs, and so where its files go. */
export const folder = mkdtempSync(join(tmpdir(), "noisebook-"));
after(() => rmSync(folder, { recursive: true }));

/** @param {string} line */
export function noisebook(line) {
  const manifest = fileURLToPath(new URL("crates/cli/Cargo.toml", ROOT));
  const [program, ...first] = process.env.NOISEBOOK
    ? [process.env.NOISEBOOK]
    : ["cargo", "run", "--quiet", "--manifest-path", manifest, "--"];
  return execFileSync(program, [...first, ...line.split(" ")], {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
  });
}

/**
 * Runs `cargo xtask`, which must print a list of grades as JSON.
 * @param {string[]} words
 * @returns {{ id: string, verdict: "right" | "wrong" | "error", reason: string }[]}
 */
export function xtask(words) {
  const [program, ...first] = process.env.XTASK ? [process.env.XTASK] : ["cargo", "xtask"];
  const { stdout, stderr } = spawnSync(program, [...first, ...words], {
    cwd: ROOT,
    encoding: "utf8",
  });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}
