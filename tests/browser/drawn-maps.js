// This runs in the page. It loads baked files as a game would, and draws them.

import * as three from "three";
import { EXRLoader } from "three/addons/loaders/EXRLoader.js";
import { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";
import { toCube } from "./ktx2-cube.js";

const renderer = new three.WebGLRenderer();

/** @type {Record<string, three.Loader<any>>} */
const LOADERS = {
  png: new three.TextureLoader(),
  exr: new EXRLoader().setDataType(three.FloatType),
  ktx2: new KTX2Loader().detectSupport(renderer),
};

/** @param {string} file */
async function load(file) {
  const map = await LOADERS[file.split(".")[1]].loadAsync(file);
  // Unlike the other loaders, KTX2Loader leaves a picture's top row at v = 0.
  if (file.endsWith(".ktx2") && map.isDataTexture) map.flipY = true;
  return map;
}

/**
 * The RGBA of each pixel, from the bottom row up. The camera looks down the Z axis.
 * @param {three.Mesh} mesh
 * @param {number} width
 * @param {number} height
 */
function draw(mesh, width, height) {
  const target = new three.WebGLRenderTarget(width, height, { type: three.FloatType });
  renderer.setRenderTarget(target);
  renderer.render(mesh, new three.OrthographicCamera(-1, 1, 1, -1, -2, 2));
  const values = new Float32Array(4 * width * height);
  renderer.readRenderTargetPixels(target, 0, 0, width, height, values);
  return [...values];
}

/**
 * What a shader reads at each place: a uv, a uvw or a direction. The result is one RGBA for each.
 * @param {{ file: string, sampler: "2D" | "3D" | "Cube", places: number[][] }} job
 */
export async function read({ file, sampler, places }) {
  const map = sampler === "Cube" ? toCube(await load(file)) : await load(file);
  const material = new three.ShaderMaterial({
    glslVersion: three.GLSL3,
    uniforms: {
      map: { value: map },
      places: { value: places.map((place) => new three.Vector3(...place)) },
    },
    vertexShader: "void main() { gl_Position = vec4(position, 1.0); }",
    fragmentShader: `
      uniform highp sampler${sampler} map;
      uniform vec3 places[${places.length}];
      out vec4 colour;
      void main() {
        colour = textureLod(map, places[int(gl_FragCoord.x)].${sampler === "2D" ? "xy" : "xyz"}, 0.0);
      }`,
  });
  return draw(new three.Mesh(new three.PlaneGeometry(2, 2), material), places.length, 1);
}

/**
 * A unit sphere that fills the picture. It shows the file, or the normals that the file gives it.
 * @param {{ file: string, side: number, isNormalMap?: boolean }} job
 */
export async function globe({ file, side, isNormalMap }) {
  const map = await load(file);
  map.setValues({ minFilter: three.LinearFilter, magFilter: three.LinearFilter });
  const material = isNormalMap
    ? new three.MeshNormalMaterial({ normalMap: map })
    : new three.MeshBasicMaterial({ map });
  const sphere = new three.SphereGeometry(1, 128, 64);
  sphere.computeTangents();
  return draw(new three.Mesh(sphere, material), side, side);
}
