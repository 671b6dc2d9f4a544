// The page's one WebGPU device.

/** @type {Promise<GPUDevice | undefined> | undefined} */
let current;

/** The device, if the browser has WebGPU. Ask each time: a lost device is replaced. */
export function findDevice() {
  return (current ??= request().catch(() => undefined)).then((device) => {
    if (!device) current = undefined;
    return device;
  });
}

async function request() {
  const device = await (await navigator.gpu?.requestAdapter())?.requestDevice();
  device?.lost.then(() => (current = undefined));
  return device;
}
