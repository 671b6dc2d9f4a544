// Each complete listing is copied from the built book, as a reader would, and run in its host.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { ROOT, bookPage, withPage } from "./harness.js";
import { openFolder } from "./three.js";

const source = new URL("book/src/", ROOT);
const pages = readdirSync(source)
  .filter((file) => file.endsWith(".md"))
  .filter((file) => readFileSync(new URL(file, source), "utf8").includes("{{complete "))
  .map((file) => file.replace(/md$/, "html"));

/** Each host draws 8 by 8 cells, at this many pixels to a side. Only the first rows are compared. */
const [SIDE, ROWS] = [512, 16];

/** @typedef {{ code: string, side: number, rows: number }} Job */

/**
 * Runs in the page. Draws a fragment shader with WebGPU, and returns RGBA from row 0.
 * @param {Job} job
 */
async function drawWgsl({ code, side, rows }) {
  const device = await (await navigator.gpu.requestAdapter())?.requestDevice();
  if (!device) throw new Error("there is no WebGPU");
  const module = device.createShaderModule({
    code: `${code}
      @vertex fn corner(@builtin(vertex_index) k: u32) -> @builtin(position) vec4f {
        return vec4f(f32(k % 2) * 4 - 1, f32(k / 2) * 4 - 1, 0, 1);
      }`,
  });
  const format = "rgba32float";
  const pipeline = await device.createRenderPipelineAsync({
    layout: "auto",
    vertex: { module },
    fragment: { module, targets: [{ format }] },
  });
  const size = [side, rows];
  const { RENDER_ATTACHMENT, COPY_SRC } = GPUTextureUsage;
  const texture = device.createTexture({ size, format, usage: RENDER_ATTACHMENT | COPY_SRC });
  const { COPY_DST, MAP_READ } = GPUBufferUsage;
  const buffer = device.createBuffer({ size: 16 * side * rows, usage: COPY_DST | MAP_READ });
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({
    colorAttachments: [{ view: texture.createView(), loadOp: "clear", storeOp: "store" }],
  });
  pass.setPipeline(pipeline);
  pass.draw(3);
  pass.end();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: 16 * side }, size);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  return new Float32Array(buffer.getMappedRange().slice(0));
}

/**
 * Runs in the page. Draws `mainImage` inside a shader like the one that Shadertoy puts round it.
 * @param {Job} job
 */
async function drawShadertoy({ code, side, rows }) {
  const three = await import("three");
  const { drawSquare } = await import("./floats.js");
  const material = new three.RawShaderMaterial({
    glslVersion: three.GLSL3,
    uniforms: { iResolution: { value: new three.Vector3(side, side, 1) } },
    vertexShader: "in vec3 position; void main() { gl_Position = vec4(position, 1.0); }",
    fragmentShader: `precision highp float; uniform vec3 iResolution; out vec4 pixel;
      ${code}
      void main() { mainImage(pixel, gl_FragCoord.xy); }`,
  });
  return drawSquare(material, side, side, [0, rows]);
}

/**
 * Runs in the page. Runs the listing's JavaScript, and draws its material.
 * @param {Job} job
 */
async function drawThree({ code, side, rows }) {
  const { drawSquare } = await import("./floats.js");
  const material = new Function("THREE", `${code} return material;`)(await import("three"));
  return drawSquare(material, side, side, [0, rows]);
}

const HOSTS = { wgsl: drawWgsl, shadertoy: drawShadertoy, three: drawThree };

test("the sections that teach a noise have a complete listing", () => {
  const sections = pages.map((file) => Number.parseInt(file));
  for (let section = 3; section <= 13; section++) assert(sections.includes(section), `${section}`);
});

for (const file of pages) {
  test(`${file}: its complete listings give the book's number, and one picture`, () =>
    withPage("webgpu", async (page) => {
      await page.goto(bookPage(file));
      // The copy button takes `innerText`, which only an open fold has.
      const listings = await page.locator("details[data-host]").evaluateAll((folds) =>
        folds.map((fold) => {
          fold.setAttribute("open", "");
          const host = /** @type {keyof typeof HOSTS} */ (fold.dataset.host);
          return { host, code: fold.querySelector("code")?.innerText ?? "" };
        }),
      );
      assert(listings.length >= 3);
      await openFolder(page);
      /** @type {ArrayLike<number>} */
      let first = [];
      for (const { host, code } of listings) {
        const draw = (/** @type {string} */ code) =>
          page.evaluate(HOSTS[host], { code, side: SIDE, rows: ROWS });
        assert.doesNotMatch(code, /\n\n\n/, "copying doubled its lines");

        const expected = Number(code.match(/should return (-?[\d.]+)\.$/m)?.[1]);
        const [found] = await draw(code.replace(/(vec4f?)\(colour\(.*/, "$1(test_value());"));
        assert(Math.abs(found - expected) <= 1e-5, `${host}: ${found}, not ${expected}`);

        const picture = await draw(code);
        if (host === "wgsl") first = picture;
        assert(new Set(picture).size > 4, `${host}: the picture is flat`);
        const unlike = picture.filter((value, n) => !(Math.abs(value - first[n]) <= 1e-3)).length;
        assert(unlike <= 0.001 * picture.length, `${host}: ${unlike} values differ from WGSL's`);
      }
    }));
}
