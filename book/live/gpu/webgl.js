// Draws the book's own scenes with WebGL 2, from GLSL that was made at build time.

import { connect, finished, link } from "live/gpu/context.js";
import { remember } from "live/gpu/remember.js";
import { viewOf } from "live/gpu/view.js";
import { WebGlRunner } from "live/gpu/webgl-runner.js";

/** @import { Frame, Painter, Show } from "live/gpu/view.js" */

/** @implements {Painter} */
export class WebGlPainter {
  name = /** @type {const} */ ("webgl");
  runner = new WebGlRunner();
  #gl = withBuffer(connect());
  /** @type {Map<string, Promise<WebGLProgram>>} */
  #programs = new Map();

  static ifAvailable() {
    const painter = new WebGlPainter();
    return painter.#gl ? painter : undefined;
  }

  /**
   * @param {Frame} frame
   * @param {Show} show
   */
  async paint(frame, show) {
    const { scene, values, numbers } = frame;
    if (!this.#gl || this.#gl.isContextLost()) {
      this.#gl = withBuffer(connect());
      this.#programs.clear();
    }
    const [gl, glsl = ""] = [this.#gl, scene.glsl];
    if (!gl) throw new Error("the browser has withdrawn WebGL; reload the page");
    const program = await remember(this.#programs, glsl, () => link(gl, glsl));

    const started = performance.now();
    const dials = numbers ?? scene.dials.flatMap(({ name }) => [values[name], 0, 0, 0]);
    const { canvasSize, view } = viewOf(frame, "bottom", dials);
    gl.bufferData(gl.UNIFORM_BUFFER, view, gl.DYNAMIC_DRAW);
    [gl.canvas.width, gl.canvas.height] = canvasSize;
    gl.viewport(0, 0, ...canvasSize);
    gl.useProgram(program);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    show(gl.canvas);
    // Frames must not pile up behind a slow GPU.
    await finished(gl);
    return performance.now() - started;
  }
}

/** @param {WebGL2RenderingContext | null} gl */
function withBuffer(gl) {
  gl?.bindBufferBase(gl.UNIFORM_BUFFER, 2, gl.createBuffer());
  return gl;
}
