// Asks the module for frames, and only when one would show something new to someone.

import { background, isDark, reducedMotion } from "../base/theme.ts";
import type { Overlay } from "../session/protocol.ts";
import type { Session } from "../session/session.ts";

const usualFrame = 1 / 60;
/** After a stall the stage carries on from where it was, and does not race to catch up. */
const longestFrame = 0.25;
/** In a drag, the page's text and twins follow the canvas only this often: each time costs more than a frame. */
const framesToAnUpdate = 6;
/** A stage that is still moving after this many frames, as running traffic is, counts as drawn. */
const framesToSettle = 90;

/** What the stage is drawn on. It is SVG where the browser gives no WebGL, or has taken it away. */
export type Surface = "canvas" | "svg";

export class Painter {
  /** Holds the frames that are not drawn on the canvas. */
  readonly svg = Object.assign(document.createElement("div"), { className: "svg" });
  private surface: Surface = "canvas";
  private shownSvg = "";
  private inView = true;
  private sized = false;
  private request = 0;
  private held = false;
  private hasLabels = false;
  private framesSinceUpdate = 0;
  private frames = 0;
  /** When the last frame was drawn, if it asked for another. */
  private previous: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly showOverlay: (overlay: Overlay) => void,
    private readonly showSurface: (surface: Surface) => void,
  ) {}

  /** False if there is no WebGL. */
  start(): boolean {
    this.drawOn(this.session.core.exports._ringlab_start() ? "canvas" : "svg");
    return this.surface === "canvas";
  }

  /** The canvas's context was lost or given up, or is not wanted yet. */
  stop(): void {
    this.session.core.exports._ringlab_stop();
    this.drawOn("svg");
  }

  resize(width: number, height: number, ratio: number, bare: boolean): void {
    this.sized = width > 0 && height > 0;
    if (!this.sized) return;
    const { exports } = this.session.core;
    exports._ringlab_surface(width, height, ratio, Number(isDark()), Number(reducedMotion.matches), Number(bare));
    if (background !== undefined) exports._ringlab_background(background);
    // At once, because resizing clears the canvas, and a frame later would flicker.
    if (this.visible) this.draw();
  }

  setInView(inView: boolean): void {
    this.inView = inView;
    this.wake();
  }

  point(x: number, y: number, down: boolean): void {
    this.held = down;
    this.session.core.exports._ringlab_pointer(x, y, Number(down));
    this.wake();
  }

  /** Draws at once, so that each use takes effect before the next, in view or not. */
  use(id: string, text = ""): void {
    this.session.core.call("use", id, text);
    this.draw();
  }

  readonly wake = (): void => {
    if (!this.visible) this.previous = undefined;
    else this.request ||= requestAnimationFrame(this.tick);
  };

  private get visible(): boolean {
    return this.inView && this.sized && !document.hidden;
  }

  private readonly tick = (): void => {
    this.request = 0;
    if (this.visible) this.draw();
  };

  private drawOn(surface: Surface): void {
    this.surface = surface;
    this.showSvg("");
    this.showSurface(surface);
    // At once, and even out of view: the other surface is blank from now on.
    this.draw();
  }

  /** The module has escaped every name in it. */
  private showSvg(markup: string): void {
    if (markup !== this.shownSvg) this.svg.innerHTML = markup;
    this.shownSvg = markup;
  }

  private draw(): void {
    if (!this.sized) return;
    const { core } = this.session;
    const now = performance.now();
    const elapsed = this.previous === undefined ? usualFrame : (now - this.previous) / 1000;
    // ImGui refuses a frame that took no time, which a coarse clock can report.
    const again = core.exports._ringlab_frame(Math.min(Math.max(elapsed, 0.001), longestFrame)) !== 0;
    if (this.surface === "svg") this.showSvg(core.exports.UTF8ToString(core.exports._ringlab_svg()));
    this.previous = again ? now : undefined;
    // Labels are part of the picture, and cannot wait.
    const canWait = again && this.held && !this.hasLabels;
    if (!canWait || ++this.framesSinceUpdate >= framesToAnUpdate) this.updatePage();
    if (again) this.wake();
    if (!again || ++this.frames === framesToSettle) this.session.markDrawn();
  }

  private updatePage(): void {
    this.framesSinceUpdate = 0;
    this.session.refresh();
    const overlay = this.session.core.ask("overlay", false);
    if (!overlay) return;
    this.hasLabels = overlay.labels.length > 0;
    this.showOverlay(overlay);
  }
}
