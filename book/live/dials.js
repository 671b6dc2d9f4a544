// A slider or a switch.

import { element } from "live/dom.js";

/** @import { Dial } from "live/data.js" */

/**
 * A labelled slider or switch.
 * @param {Omit<Dial, "key">} dial
 * @param {number} value
 * @param {(value: number) => void} onChange
 */
export function dialControl({ name, type, low, high, value: initial }, value, onChange) {
  const title = element("code", {}, name);
  if (type === "bool") {
    const box = element("input", { type: "checkbox", checked: value !== 0, ariaLabel: name });
    box.oninput = () => onChange(Number(box.checked));
    return element("label", { className: "dial" }, title, box);
  }
  // A slider has 50 steps or more, and must be able to go back to where it began.
  const needed = [initial, value].map((it) => Math.min(`${it}`.split(".")[1]?.length ?? 0, 6));
  const places = Math.max(-Math.floor(Math.log10((high - low) / 50)), ...needed);
  const step = type === "f32" ? `1e${-places}` : "1";
  const range = { type: "range", min: `${low}`, max: `${high}`, step, value: `${value}` };
  const slider = element("input", { ...range, ariaLabel: name });
  const number = element("span", {}, `${value}`);
  slider.oninput = () => {
    number.textContent = slider.value;
    onChange(slider.valueAsNumber);
  };
  return element("label", { className: "dial" }, title, slider, number);
}
