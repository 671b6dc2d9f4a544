// Exports meet real compilers: Chromium's by way of Three.js, and glslang.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { folder, noisebook } from "./command.js";
import { withPage } from "./harness.js";
import { bake, gap, openExample, openFolder } from "./three.js";

// Its layers need different forms of the same functions.
writeFileSync(
  join(folder, "mixed.toml"),
  `loop = true
  origin = [0, 0, 0.3]
  layers = [
    { scroll = [1, 0], erosion = 1 },
    { noise = "cellular", cellular = "smooth-border", combine = "subtract" },
    { noise = "cellular", terraces = 3 },
    { pattern = "rings", combine = "phase", curve = [[0, 1], [1, 0]] },
  ]`,
);

/** Each recipe, and how closely its export must agree with its bake. */
const RECIPES = Object.entries({
  "--noise white": 1e-5,
  "--noise value --origin -3.25,-1": 1e-5,
  "--noise gradient --fractal fbm --origin 9000000,-40": 1e-4,
  "--noise simplex --fractal ridged --tile": 1e-4,
  "--noise simplex --fractal hybrid --origin -2,-2,-0.3": 1e-4,
  "--noise cellular --cellular border --tile --origin -2,-2,0.5": 1e-5,
  "--noise cellular --cellular f2-f1 --metric manhattan --fractal turbulence": 1e-4,
  "--fractal fbm --octaves 3 --warp 1 --warp-levels 2": 1e-3,
  "--noise value --equalize": 1e-4,
  "--noise cellular --cellular id --metric chebyshev --fractal fbm --octaves 3 --origin 0,0,0.4": 1e-4,
  "--noise cellular --fractal fbm --octaves 3 --tile": 1e-4,
  "--preset terrain": 1e-3,
  "--preset caustics": 1e-3,
  "--preset island": 1e-3,
  "--preset wood": 1e-3,
  "mixed.toml": 1e-3,
  "--preset fire --origin 0,0,0.7": 1e-3,
  "--loop --noise cellular --cellular smooth-f1 --origin 0,0,0.3": 1e-5,
  "--pattern rings --offset -9000000,7 --terraces 2 --terrace-smoothness 1": 1e-4,
});

/** The functions are listed when an unknown one is asked for. */
function allFunctions() {
  try {
    noisebook("export --lang glsl --function ?");
  } catch (error) {
    const names = Array.from(`${error}`.matchAll(/\b[a-z]+_[23]d\b/g), ([name]) => name);
    assert(names.includes("fbm_2d") && names.includes("white_3d"), `${error}`);
    return names;
  }
  assert.fail("an unknown function was exported");
}

/** Calls of functions, and the recipes that have the same values. */
const CALLS = Object.entries({
  "white_2d(p, seed)": "--noise white",
  "value_3d(vec3(p, 0.3), seed)": "--noise value --origin 0,0,0.3",
  "simplex_2d(p, seed)": "--noise simplex",
  "fbm_2d(p, seed, 3u, 1.9, 0.6)": "--fractal fbm --octaves 3 --lacunarity 1.9 --gain 0.6",
  "fbm_3d(vec3(p, 0.3), seed, 3u, 2.0, 0.5)": "--fractal fbm --octaves 3 --origin 0,0,0.3",
  "cellular_2d(p, seed, Cellular(BORDER, EUCLIDEAN, 0.8))":
    "--noise cellular --cellular border --jitter 0.8",
  "fractal_2d(p, seed, Fractal(SIMPLEX, RIDGED, 2u, 2.0, 0.5))":
    "--noise simplex --fractal ridged --octaves 2",
  "tiled_2d(GRADIENT, p + 4.0, seed, ivec2(4))": "--tile",
});

/** Names that the exports' own parameters, variables and fields have. */
const AWKWARD_NAMES = ["value", "salt", "p", "sum", "made", "the_value", "cell", "search"];
const SIDE = 32;

/**
 * Runs in the page. Draws a `vec4` expression of `p`, over four cells by four, from the top down.
 * @param {{ code: string, expression: string, side: number }} job
 */
async function drawFloats({ code, expression, side }) {
  const three = await import("three");
  const { drawSquare } = await import("./floats.js");
  const material = new three.ShaderMaterial({
    glslVersion: three.GLSL3,
    uniforms: { seed: { value: 4_000_000_000 } },
    vertexShader: "void main() { gl_Position = vec4(position, 1.0); }",
    fragmentShader: `#include <common>
      ${code}
      uniform uint seed;
      out vec4 colour;
      void main() { vec2 p = gl_FragCoord.xy * 4.0 / ${side}.0; colour = ${expression}; }`,
  });
  return drawSquare(material, side, side);
}

test("the appendix's page shows the picture that it bakes", () =>
  withPage("webgl", async (page) => {
    await openExample(page);
    const shown = PNG.sync.read(await page.locator("canvas").screenshot());
    const baked = PNG.sync.read(readFileSync(join(folder, "hills.png")));
    assert.deepEqual([shown.width, shown.height], [baked.width, baked.height]);
    assert(
      gap(
        shown.data,
        0,
        [...baked.data].filter((_, index) => index % 4 === 0),
      ) <= 1,
    );
  }));

test("in a ShaderMaterial, two GLSL exports give their bakes' values", () =>
  withPage("webgl", async (page) => {
    await openFolder(page);
    const other = "--noise simplex --fractal fbm --tile --cells 4";
    const second = noisebook(`export ${other} --lang glsl --name value --derivative`);
    const reseeded = bake(`${other} --seed 4000000000`, SIDE);
    for (const [recipe, tolerance] of RECIPES) {
      const code = noisebook(`export ${recipe} --cells 4 --lang glsl`) + second;
      const point = code.includes("float noise(vec3") ? "vec3(p, 0.0)" : "p";
      const expression = `vec4(noise(${point}), value_seeded(p, seed).z, 0.0, 1.0)`;
      const drawn = await page.evaluate(drawFloats, { code, expression, side: SIDE });
      const gaps = [gap(drawn, 0, bake(`${recipe} --cells 4`, SIDE)), gap(drawn, 1, reseeded)];
      assert(gaps[0] <= tolerance && gaps[1] <= 1e-4, `${recipe}: out by ${gaps.join(" and ")}`);
    }
  }));

test("in GLSL, the library's functions give their recipes' values", () =>
  withPage("webgl", async (page) => {
    await openFolder(page);
    for (const [call, recipe] of CALLS) {
      const code = noisebook(`export --function ${call.split("(")[0]} --lang glsl`);
      const drawn = await page.evaluate(drawFloats, {
        code,
        expression: `vec4(${call})`,
        side: SIDE,
      });
      const worst = gap(drawn, 0, bake(`${recipe} --cells 4 --seed 4000000000`, SIDE));
      assert(worst <= 1e-4, `${call}: out by ${worst}`);
    }
  }));

test("in GLSL, a derivative is the slope of the values beside it", () =>
  withPage("webgl", async (page) => {
    await openFolder(page);
    const recipe = "--noise simplex --fractal fbm --octaves 2";
    const step = 1 / 512;
    const [ahead, behind] = [step, -step].map((x) =>
      bake(`${recipe} --cells 4 --origin ${x},0,0`, SIDE),
    );
    const slopes = ahead.map((value, n) => (value - behind[n]) / (2 * step));
    const code =
      noisebook(`export ${recipe} --dims 3 --derivative --lang glsl`) +
      noisebook("export --function slope_3d --lang glsl");
    const expression = `vec4(noise(vec3(p, 0.0)).x,
      slope_3d(vec3(p, 0.0), 0u, Fractal(SIMPLEX, FBM, 2u, 2.0, 0.5)).x, 0.0, 1.0)`;
    const drawn = await page.evaluate(drawFloats, { code, expression, side: SIDE });
    // The slopes reach about 5, and a central difference is only close to them.
    const gaps = [0, 1].map((channel) => gap(drawn, channel, slopes));
    assert(Math.max(...gaps) <= 0.01, `out by ${gaps.join(" and ")}`);
  }));

test("Chromium compiles each GLSL function", () =>
  withPage("webgl", async (page) => {
    const sources = allFunctions().map(
      (name) =>
        `#version 300 es\n${noisebook(`export --function ${name} --lang glsl`)}void main() {}`,
    );
    const logs = await page.evaluate((sources) => {
      const gl = /** @type {WebGL2RenderingContext} */ (
        document.createElement("canvas").getContext("webgl2")
      );
      return sources.map((source) => {
        const shader = /** @type {WebGLShader} */ (gl.createShader(gl.FRAGMENT_SHADER));
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        return gl.getShaderInfoLog(shader);
      });
    }, sources);
    assert.deepEqual(
      logs.filter((log) => log !== ""),
      [],
    );
  }));

/** For each language, glslang's flags, and a whole shader around some code. */
const COMPILERS = {
  glsl: { flags: [], before: "#version 300 es\n", after: "void main() {}" },
  hlsl: {
    flags: ["-D", "-V", "-e", "main"],
    before: "",
    after: "float4 main() : SV_Target { return 0.0; }",
  },
  // Godot's language is GLSL ES with an array in braces, which desktop GLSL allows.
  godot: { flags: [], before: "#version 450\n", after: "void main() {}" },
};

for (const [language, { flags, before, after }] of Object.entries(COMPILERS)) {
  /** @param {string} what */
  const exported = (what) => noisebook(`export ${what} --lang ${language}`);
  /** @param {string} what The flags of an export, which is compiled after `other`. */
  const compile = (what, other = "") => {
    writeFileSync(join(folder, "shader.frag"), before + other + exported(what) + after);
    const options = { cwd: folder, encoding: /** @type {const} */ ("utf8") };
    const result = spawnSync("glslangValidator", [...flags, "shader.frag"], options);
    assert(!result.error, "install glslang: the Debian package is glslang-tools");
    assert.equal(result.status, 0, `${what}: ${result.stdout}`);
  };

  test(`glslang compiles each recipe in ${language}, beside another export`, () => {
    const other = exported("--noise simplex --fractal fbm --name bumps --dims 3 --derivative");
    for (const [recipe] of RECIPES) compile(recipe, other);
    compile("--preset clouds --tile --dims 3", other);
    compile("--noise value --fractal fbm --derivative --origin -2147483648,0", other);
  });

  test(`glslang compiles each function in ${language}, alone and all together`, () => {
    const names = allFunctions();
    for (const wanted of [...names, names.join(",")]) compile(`--function ${wanted}`);
  });

  test(`glslang compiles an export in ${language} that has the name of one of its variables`, () => {
    for (const name of AWKWARD_NAMES) compile(`--noise cellular --fractal ridged --name ${name}`);
  });
}
