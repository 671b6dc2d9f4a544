// A slider or a switch.

import { element } from "live/dom.js";

/** @import { Dial } from "live/data.js" */

/**
 * A labelled slider or switch.
 * @param {Omit<Dial, "key">} dial
 * @param {number} value
 * @param {(value: number) => void} onChange
 */
export function dialControl({ name, type, low, high }, value, onChange) {
  const title = element("code", {}, name);
  if (type === "bool") {
    const box = element("input", { type: "checkbox", checked: value !== 0, ariaLabel: name });
    box.oninput = () => onChange(Number(box.checked));
    return element("label", { className: "dial" }, title, box);
  }
  const step = type === "f32" ? `1e${Math.floor(Math.log10((high - low) / 50))}` : "1";
  const range = { type: "range", min: `${low}`, max: `${high}`, step, value: `${value}` };
  const slider = element("input", { ...range, ariaLabel: name });
  const number = element("span", {}, `${value}`);
  slider.oninput = () => {
    number.textContent = slider.value;
    onChange(slider.valueAsNumber);
  };
  return element("label", { className: "dial" }, title, slider, number);
}
