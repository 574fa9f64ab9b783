import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { openStep } from "../address/history.ts";
import { neighbourAddress, offersNeighbour } from "../address/lessons.ts";
import { stepFragment } from "../base/options.ts";
import { runsOf } from "../base/runs.ts";
import { useSession } from "../session/context.ts";
import { quote } from "../session/core.ts";
import type { Span } from "../session/protocol.ts";

/** A link stays one link, whatever styles and line ends are inside it. */
export const Spans = ({ spans }: { spans: Span[] }) => (
  <>
    {runsOf(spans, (a, b) => a.link === b.link).map((run) =>
      run[0].link ? <Link target={run[0].link}>{run.map(styled)}</Link> : run.map(styled),
    )}
  </>
);

function styled({ text, server, code, value, bold, italic }: Span): ComponentChildren {
  let content: ComponentChildren = text;
  if (server) content = <Server name={text} {...server} />;
  else if (code) content = <code>{content}</code>;
  if (value) content = <b class="value">{content}</b>;
  if (bold) content = <strong>{content}</strong>;
  if (italic) content = <em>{content}</em>;
  return content;
}

function Server({ name, colour, badge }: { name: string; colour: number; badge: string }) {
  const session = useSession();
  const lit = useRef(false);
  function light(on: boolean): void {
    if (lit.current === on) return;
    lit.current = on;
    // The server may have left the stage, and then there is simply nothing to light.
    session.attempt("run", on ? `light ${quote(name)}` : "light");
  }
  useEffect(() => () => light(false), []);
  return (
    <b
      class="server"
      data-short={name.length <= 16}
      data-badge={badge || undefined}
      data-colour={colour}
      style={{ "--colour": `var(--server-${colour})` }}
      // Not on entering, which also happens when new text scrolls under a pointer at rest.
      onPointerMove={(event) => event.pointerType !== "touch" && light(true)}
      onPointerLeave={(event) => event.pointerType !== "touch" && light(false)}
      // A finger cannot rest on it, so a tap lights it until the next touch.
      onPointerUp={(event) => {
        if (event.pointerType !== "touch") return;
        light(true);
        addEventListener("pointerdown", () => light(false), { once: true, capture: true });
      }}
    >
      {name}
    </b>
  );
}

export function Link({ target, children }: { target: string; children: ComponentChildren }) {
  const session = useSession();
  if (/^https?:\/\//i.test(target)) {
    return (
      <a href={target} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    );
  }
  const [file = "", step = ""] = target.split("#");
  if (file) {
    if (!offersNeighbour(session.source, file)) return <>{children}</>;
    // Another lesson gets a tab of its own: the scene here would be lost, and a host chose what its frame shows.
    return (
      <a href={neighbourAddress(session.source, file, step)} target="_blank" rel="noopener">
        {children}
      </a>
    );
  }
  // The page may offer only some of the lesson's steps.
  if (!session.panel.steps.some(({ id }) => id === step)) return <>{children}</>;
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault(); // In a frame, following it would add to the host's history.
    session.detour = { from: session.stepId, to: step };
    openStep(session, step);
  };
  return (
    <a href={stepFragment(step)} onClick={follow}>
      {children}
    </a>
  );
}
