// Types for embed.js, which defines <ring-lab>.

/** Each event's `detail`. The events bubble. */
export interface RingLabEvents {
  /** A step has opened, the first one included. `index` counts from 0. */
  "ringlab-step": { id: string; title: string; index: number; count: number };
  /** The learner has answered a prediction or a round of a drill. */
  "ringlab-answer": { step: string; question: string; guess: string; correct: boolean };
  /** The cluster has changed, or a request was sent by hand, by the reader or by `run`. `description` says how. */
  "ringlab-change": { description: string };
  /** The learner has finished. `score` is the drills' score from 0 to 1, or null if there are none. */
  "ringlab-complete": { score: number | null };
}

export interface RingLabElement extends HTMLElement {
  /** Runs commands, one a line: all take effect, or none. Rejects with the cause. Starts the lesson if need be. */
  run(commands: string): Promise<void>;
  /** Answers a query, such as `owner user:7`. Rejects with the cause. Starts the lesson if need be. */
  query(text: string): Promise<string>;
  /**
   * The stage as it is now, as SVG to put inside the element. It is laid out for the element's size, and ends where the
   * toolbar begins. Starts the lesson if need be.
   */
  still(): Promise<string>;
}

type Events = { [Name in keyof RingLabEvents]: CustomEvent<RingLabEvents[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    "ring-lab": RingLabElement;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}
