import { useSession } from "../../session/context.ts";
import { Interruptions } from "../../session/Interruptions.tsx";
import { Notice } from "../../session/Notice.tsx";
import { usePageOf } from "../../session/page-state.ts";
import { Announcement } from "../../stage/Announcement.tsx";
import { Stage } from "../../stage/Stage.tsx";
import { useControls } from "./controls.ts";
import { Side } from "./Side.tsx";
import { useProjectorScale } from "./scale.ts";
import { Tools } from "./Tools.tsx";

/** The lesson for a lecture hall: the stage, and beside it only what there is to answer or remember. */
export function Projector() {
  const session = useSession();
  const title = usePageOf(session);
  const { layout } = session.panel;
  useProjectorScale(session.core.canvas);
  const hasControls = useControls(session.core.canvas);
  return (
    <main class="app projector" data-layout={layout}>
      {layout === "stage" ? <h1 class="unseen">{title}</h1> : <Side />}
      <div class="screen" data-bare={!hasControls}>
        <Stage />
      </div>
      {layout === "stage" && <Tools />}
      <Notice />
      <Announcement />
      <Interruptions />
    </main>
  );
}
