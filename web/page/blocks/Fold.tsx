import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useSession } from "../session/context.ts";
import type { BlockOf } from "../session/protocol.ts";

/** A box to type in, folded away until the learner opens it or it has something in it. */
export function Fold({ block, children }: { block: BlockOf<"console" | "editor">; children: ComponentChildren }) {
  const session = useSession();
  const isEditor = block.kind === "editor";
  // Once used it stays so, or emptying the box would fold it under the caret.
  const used = useRef(false);
  const boxes = isEditor ? ["config", "keys", "keys-draft"] : ["command", "command-log"];
  used.current ||= (isEditor && block.text !== "") || boxes.some((box) => session.typed(box) !== "");
  return (
    <details class="fold" open={used.current}>
      <summary>{session.word(isEditor ? "unfold-config" : "unfold-commands")}</summary>
      {children}
    </details>
  );
}
