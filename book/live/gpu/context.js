// What drawing and grading both need of WebGL 2.

const VERTEX = `#version 300 es
void main() { gl_Position = vec4(4.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0, 0.0, 1.0); }`;

export function connect() {
  return document.createElement("canvas").getContext("webgl2", { antialias: false, depth: false });
}

/**
 * A program that runs `fragment` for each pixel, when three vertices are drawn. Its uniforms have
 * the bindings that they had in WGSL.
 * @param {WebGL2RenderingContext} gl
 * @param {string} fragment
 */
export async function link(gl, fragment) {
  const program = gl.createProgram();
  const shaders = [VERTEX, fragment].map((source, index) => {
    const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
    if (!shader) throw new Error("the WebGL context was lost");
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  const parallel = gl.getExtension("KHR_parallel_shader_compile");
  await until(() => !parallel || gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR));
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    throw new Error(gl.getShaderInfoLog(shaders[1]) || `${gl.getProgramInfoLog(program)}`);
  }
  for (const [, name, binding] of fragment.matchAll(/uniform (\w+) \{[^}]*_binding_(\d)/g)) {
    const block = gl.getUniformBlockIndex(program, name);
    if (block !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, block, Number(binding));
  }
  return program;
}

/**
 * Waits for the GPU without blocking the page.
 * @param {WebGL2RenderingContext} gl
 */
export async function finished(gl) {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  await until(() => !fence || gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.UNSIGNALED);
  gl.deleteSync(fence);
}

/**
 * A hidden page does not wait, since its timers are slow and nobody minds if the next call blocks.
 * @param {() => boolean} isDone
 */
async function until(isDone) {
  while (!document.hidden && !isDone()) await new Promise((resolve) => setTimeout(resolve));
}
