// What passes between the page and the lesson's module. The calls are described in web/bridge/calls.h.
import type { Calls, Label, Panel } from "../../../build/wasm/lesson-types.ts";
import type { Bridge } from "../base/bridge.ts";

export type * from "../../../build/wasm/lesson-types.ts";

export type Block = Panel["blocks"][number];
export type BlockOf<Kind extends Block["kind"]> = Extract<Block, { kind: Kind }>;
export type Verdict = NonNullable<BlockOf<"choice">["verdict"]>;
export type Rectangle = Label["rectangle"];

/** Those of web/main.cpp. */
export interface Exports extends Bridge {
  /** Takes a TrueType file: 0 is the regular weight, 1 the bold. */
  _ringlab_font(bold: number): void;
  /** Makes the renderer on `#canvas`, or makes it again when a lost context is restored. 0 if there is no WebGL. */
  _ringlab_start(): number;
  /** Gives up the renderer, whose context was lost. */
  _ringlab_stop(): void;
  /**
   * The stage's size in CSS pixels. The module sets the canvas's pixel size; its CSS size is the page's to set.
   * `bare` leaves out the controls.
   */
  _ringlab_surface(
    width: number,
    height: number,
    ratio: number,
    dark: number,
    reducedMotion: number,
    bare: number,
  ): void;
  /** In place of the theme's, as 0xRRGGBB, until the next `_ringlab_surface`. */
  _ringlab_background(colour: number): void;
  /** In the stage's CSS pixels. A negative `x` means that the pointer left or was cancelled. */
  _ringlab_pointer(x: number, y: number, down: number): void;
  /** Draws a frame, `elapsed` seconds after the last. Returns 1 if another is wanted without further input. */
  _ringlab_frame(elapsed: number): number;
  /** While there is no renderer, frames are drawn as SVG. This is the latest. */
  _ringlab_svg(): number;
}

export type Language = Parameters<Calls["code"]>[0];
export type Attempt = Parameters<Calls["runs"]>[0];
