// Baked files go through Three.js's own loaders and onto a square, and must show the right values.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, noisebook } from "./command.js";
import { withPage } from "./harness.js";
import { bake, followAppendix, gap, openFolder } from "./three.js";

/** @import { Page } from "playwright-core" */

/**
 * Runs in the page. Covers the screen with a square, and returns its top 24 rows, from the top down.
 * The square shows `expression`, in which `map` is the file and `place` is the square's `uv`.
 * With no expression it shows the direction that it faces, with the file as its normal map.
 * @param {{ file: string, size: number[], expression?: string, code?: string }} job
 */
async function draw({ file, size: [width, height], expression, code = "" }) {
  const three = await import("three");
  const { drawSquare } = await import("./floats.js");
  const { EXRLoader } = await import("three/addons/loaders/EXRLoader.js");
  const loader = file.endsWith(".exr")
    ? new EXRLoader().setDataType(three.FloatType)
    : new three.TextureLoader();
  // A name with no extension is one of the textures that the appendix's example loads.
  const example = "./textures.js";
  const map = file.includes(".") ? await loader.loadAsync(file) : (await import(example))[file];
  map.minFilter = map.magFilter = three.NearestFilter;

  const material = expression
    ? new three.ShaderMaterial({
        glslVersion: three.GLSL3,
        uniforms: { map: { value: map } },
        vertexShader:
          "out vec2 place; void main() { place = uv; gl_Position = vec4(position, 1.0); }",
        fragmentShader: `${code}
          uniform sampler2D map;
          in vec2 place;
          out vec4 colour;
          void main() { colour = ${expression}; }`,
      })
    : new three.MeshNormalMaterial({ normalMap: map });
  const rows = Math.min(height, 24);
  const values = drawSquare(material, width, height, [height - rows, rows]);
  const row = (/** @type {number} */ y) => [...values.subarray(4 * width * y, 4 * width * (y + 1))];
  return new Float32Array(Array.from({ length: rows }, (_, y) => row(rows - 1 - y)).flat());
}

const TEXEL = "texture(map, place)";

/** Not square, and odd, so that a swapped axis or a padded row would show. */
const [WIDTH, HEIGHT] = [37, 21];

/**
 * Bakes a file, and returns what a shader reads from it.
 * @param {Page} page
 * @param {string} flags
 * @param {string} file
 */
function loaded(page, flags, file) {
  noisebook(`bake --cpu ${flags} --size ${WIDTH}x${HEIGHT} -o ${file}`);
  return page.evaluate(draw, { file, size: [WIDTH, HEIGHT], expression: TEXEL });
}

/**
 * @param {number} found
 * @param {number} most
 */
function assertWithin(found, most) {
  assert(found <= most, `out by ${found}, which is over ${most}`);
}

test("EXRLoader gives exactly the baked values, for one channel and for packs", () =>
  withPage("webgl", async (page) => {
    await openFolder(page);
    const grey = await loaded(page, "--fractal fbm", "grey.exr");
    assertWithin(gap(grey, 0, bake("--fractal fbm", WIDTH, HEIGHT)), 0);
    const centre = `${(0.5 * 8) / WIDTH},${(0.5 * 8) / WIDTH}`;
    assertWithin(
      Math.abs(grey[0] - Number(noisebook(`sample --fractal fbm --at ${centre}`))),
      1e-4,
    );

    const presets = ["lava", "clouds", "wood", "cracks"];
    const alone = presets.map((name) => bake(`--preset ${name}`, WIDTH, HEIGHT));
    for (const count of [2, 3, 4]) {
      const pack = await loaded(page, `--pack ${presets.slice(0, count)}`, `pack${count}.exr`);
      alone
        .slice(0, count)
        .forEach((values, channel) => assertWithin(gap(pack, channel, values), 0));
    }
  }));

test("TextureLoader gives a PNG's levels, to the 8 bits that a browser keeps", () =>
  withPage("webgl", async (page) => {
    await openFolder(page);
    const levels = bake("--fractal fbm", WIDTH, HEIGHT).map((value) => 0.5 + 0.5 * value);
    assertWithin(
      gap(await loaded(page, "--fractal fbm --bits 8", "8.png"), 0, levels),
      0.501 / 255,
    );
    assertWithin(gap(await loaded(page, "--fractal fbm", "16.png"), 0, levels), 1 / 255);

    const clouds = await loaded(page, "--preset clouds --ramp transparent,white", "clouds.png");
    const cover = bake("--preset clouds", WIDTH, HEIGHT);
    assertWithin(gap(clouds, 3, cover), 0.501 / 255);
    assertWithin(gap(clouds, 0, Array(cover.length).fill(1)), 0);
  }));

test("the appendix's textures agree with its export, in height and in direction", () =>
  withPage("webgl", async (page) => {
    followAppendix();
    await openFolder(page);
    const code = `${readFileSync(join(folder, "hills.glsl"), "utf8")}
      ${noisebook("export --fractal fbm --seed 7 --lang glsl --name sloped --derivative")}
      // The map's range of 2 stands 0.25 cells tall.
      vec4 facing(vec2 n) { return vec4(0.5 + 0.5 * normalize(vec3(-n.x, n.y, 8.0)), 1.0); }
      vec2 slopes(vec2 p, vec2 by) {
        vec2 rise = vec2(hills(p + by.xy) - hills(p - by.xy), hills(p + by.yx) - hills(p - by.yx));
        return rise / (2.0 * by.x);
      }`;
    const p = "(4.0 * vec2(place.x, 1.0 - place.y))";
    /** @type {(file: string, expression?: string) => Promise<Float32Array>} */
    const drawn = (file, expression) =>
      page.evaluate(draw, { file, size: [512, 512], code, expression });
    /** @type {(a: Float32Array, b: Float32Array) => number} */
    const apart = (a, b) => a.reduce((most, value, n) => Math.max(most, Math.abs(value - b[n])), 0);

    const heights = await drawn("heights", `vec4(${TEXEL}.r)`);
    assertWithin(apart(heights, await drawn("heights", `vec4(hills(${p}))`)), 1e-4);

    // The normal map holds the slopes between neighbouring pixels, and the export the exact ones.
    const between = (/** @type {string} */ cells) =>
      drawn("heights", `facing(slopes(${p}, vec2(${cells}, 0.0)))`);
    assertWithin(apart(await drawn("normals"), await between("4.0 / 512.0")), 1 / 255);
    const exact = await drawn("heights", `facing(sloped(${p}).xy)`);
    assertWithin(apart(exact, await between("0.001")), 1 / 255);
  }));
