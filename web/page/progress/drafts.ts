// Keeps the boxes that may hold a secret, for as long as the tab and no longer.
import { browserSlot } from "../session/browser-storage.ts";
import { draftBoxes, type Session } from "../session/session.ts";

function parse(text: string | null): Session["drafts"] {
  try {
    return Object.fromEntries(Object.entries(JSON.parse(text ?? "{}")).map(([key, value]) => [key, String(value)]));
  } catch {
    return {};
  }
}

export class DraftKeeper {
  private readonly slot;
  private written: Session["drafts"];

  constructor(private readonly session: Session) {
    this.slot = browserSlot(session, "tab", `${session.home.key}:drafts`);
    this.written = parse(this.slot.read());
    session.drafts = { ...this.written, ...session.drafts };
  }

  /** An earlier release kept drafts in the notebook. Takes them from there, and returns the rest of it. */
  takeFrom(notebook: string): string {
    const reply = this.session.core.call("extract-boxes", notebook, draftBoxes);
    if ("problems" in reply) return notebook;
    const extracted = reply.value.extracted.map(([step, box, text]) => [`${step} ${box}`, text]);
    this.session.drafts = { ...Object.fromEntries(extracted), ...this.session.drafts };
    return reply.value.rest;
  }

  write(): void {
    if (this.written === this.session.drafts) return;
    this.written = this.session.drafts;
    const filled = Object.entries(this.written).filter(([, text]) => text);
    this.slot.write(filled.length > 0 ? JSON.stringify(Object.fromEntries(filled)) : null);
  }
}
