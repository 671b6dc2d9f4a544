// A figure that has come alive: a canvas over its still, and the loop that draws it.

import { element } from "live/dom.js";
import { Clock } from "live/figures/clock.js";
import { Controls } from "live/figures/controls.js";
import { Labels } from "live/figures/labels.js";
import { saveView, savedView } from "live/figures/memory.js";
import { Panels } from "live/figures/panels.js";

/** @import { View } from "live/figures/memory.js" */
/** @import { Model } from "live/figures/model.js" */
/** @import { Painter } from "live/gpu/view.js" */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class LiveFigure {
  #canvas = element("canvas", { ariaHidden: "true" });
  #panels;
  #isOnScreen = false;
  #isStale = false;
  #isDrawing = false;
  #isChanged = false;
  /** @type {PromiseWithResolvers<void> | undefined} Someone is waiting for the picture. */
  #awaited;

  /**
   * @param {HTMLElement} picture Holds the still.
   * @param {Model} model
   * @param {Painter} painter
   * @param {View} [given] The sliders and the time to begin with.
   */
  constructor(picture, model, painter, given) {
    this.picture = picture;
    this.model = model;
    this.labels = new Labels(picture, model);
    this.clock = new Clock(() => this.change());
    this.#panels = new Panels(model, painter, this.#canvas, () => picture.prepend(this.#canvas));
    const view = given ?? savedView(this);
    this.#isChanged = view !== undefined;
    if (view) model.moved = view.moved.map((values) => ({ ...values }));
    this.clock.set(view?.seconds ?? 0);
    // Panels side by side are there to be compared, and the caption speaks of them as they are.
    const plays = view?.isPlaying ?? this.labels.elements.length <= 1;
    this.clock.show(plays && !reducedMotion.matches);
    this.controls = new Controls(this);
    this.controls.update();
    picture.after(this.controls.element);

    new IntersectionObserver((entries) => {
      this.#isOnScreen = entries[entries.length - 1].isIntersecting;
      this.#run();
    }).observe(picture);
    // Until the reader reaches for the controls, the still does just as well.
    this.controls.element.addEventListener("focusin", () => this.redraw(), { once: true });
    this.#canvas.addEventListener("contextrestored", () => model.editedShot || this.redraw());
    this.#canvas.addEventListener("contextlost", () => picture.classList.remove("covered"));
    document.addEventListener("visibilitychange", () => this.clock.rest());
    reducedMotion.addEventListener("change", () => this.clock.isPlaying && this.clock.play(false));
    addEventListener("pagehide", () => this.#isChanged && picture.isConnected && saveView(this));

    if (given) this.change();
    if (model.editedShot || !picture.querySelector("img")) this.drawNow();
    else if (view || this.#isMoving) this.redraw();
  }

  /** The reader has moved a slider or the clock. */
  change() {
    this.#isChanged = true;
    saveView(this);
    this.controls.changed();
    this.labels.update(this.clock.seconds);
    this.redraw();
  }

  /** Draws the figure again, as soon as it is on screen. */
  redraw() {
    this.#isStale = true;
    this.picture.ariaBusy = "true";
    this.#run();
  }

  /** Draws it again even if it is off the screen, and waits for that. */
  drawNow() {
    const { promise } = (this.#awaited ??= Promise.withResolvers());
    this.redraw();
    return promise;
  }

  /** Stops the clock, and gives the whole picture at its full resolution. */
  async still() {
    if (this.#isMoving) this.clock.play(false);
    await this.drawNow();
    if (!this.#canvas.isConnected) throw new Error("There is no picture to save yet.");
    const { width, height } = this.#canvas;
    const whole = element("canvas", { width, height });
    const [context, image] = [whole.getContext("2d"), this.picture.querySelector("img")];
    // Computed panels are only in the still, which a page that is opened as a file may not read.
    if (image && location.protocol !== "file:") context?.drawImage(image, 0, 0, width, height);
    for (const { area } of this.model.plan.shots) context?.clearRect(...area);
    context?.drawImage(this.#canvas, 0, 0);
    return whole;
  }

  get #isMoving() {
    return this.clock.isPlaying && this.model.isAnimated;
  }

  get #isWanted() {
    return this.picture.isConnected && (this.#isOnScreen || this.#awaited !== undefined);
  }

  async #run() {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    this.clock.rest();
    while (this.#isWanted && (this.#isStale || this.#isMoving)) {
      await new Promise(requestAnimationFrame);
      this.#isStale = false;
      if (this.#isMoving) this.clock.tick();
      else this.clock.rest();
      const isDrawn = await this.#draw();
      if (this.#isStale) continue;
      this.picture.ariaBusy = null;
      this.#awaited?.resolve();
      this.#awaited = undefined;
      if (!isDrawn) break;
    }
    this.#isDrawing = false;
  }

  /** Returns whether every panel could be drawn. One that cannot keeps its last picture. */
  async #draw() {
    const { seconds } = this.clock;
    const { isDrawn, blurred } = await this.#panels.drawQuickly(seconds);
    this.controls.update();
    this.labels.update(seconds);
    // The still must not show through a scene that is partly clear.
    const isWhole = this.model.plan.shots.length >= this.labels.elements.length;
    if (isDrawn && isWhole) this.picture.classList.add("covered");
    if (this.#isMoving || blurred.length === 0) return isDrawn;

    const isSharp = await this.#panels.sharpen(blurred, seconds, () => {
      // Off the screen, the rest can wait until the reader comes back.
      if (!this.#isWanted) this.redraw();
      return this.#isStale;
    });
    this.controls.update();
    return isDrawn && isSharp;
  }
}
