import { Panel } from "../panel/Panel.tsx";
import { useSession } from "../session/context.ts";
import { Interruptions } from "../session/Interruptions.tsx";
import { Notice } from "../session/Notice.tsx";
import { usePageOf } from "../session/page-state.ts";
import { Announcement } from "../stage/Announcement.tsx";
import { Stage } from "../stage/Stage.tsx";

export function App() {
  const session = useSession();
  const title = usePageOf(session);
  const { layout } = session.panel;

  return (
    <main class="app" data-layout={layout}>
      {layout === "stage" ? <h1 class="unseen">{title}</h1> : <Panel />}
      <Stage />
      {layout === "stage" && <Notice />}
      <Announcement />
      <Interruptions />
    </main>
  );
}
