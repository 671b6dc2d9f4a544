// Three.js's KTX2Loader takes an uncompressed cube map for one picture. The manual links to this fix.

import { CubeTexture, DataTexture, LinearFilter } from "three";

/** @param {any} loaded What `KTX2Loader` gave. */
export function toCube({ image: { data, width }, format, type, colorSpace }) {
  const length = data.length / 6;
  const faces = [0, 1, 2, 3, 4, 5].map(
    (n) => new DataTexture(data.subarray(n * length, (n + 1) * length), width, width),
  );
  const cube = Object.assign(new CubeTexture(faces), { format, type, colorSpace });
  Object.assign(cube, { minFilter: LinearFilter, generateMipmaps: false, unpackAlignment: 1 });
  cube.needsUpdate = true;
  return cube;
}
