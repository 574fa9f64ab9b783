import { useSession } from "./context.ts";
import { Problems } from "./Problems.tsx";
import { Replaying } from "./Replaying.tsx";

/** The dialogs that the session opens by itself, in any layout. */
export function Interruptions() {
  const { refusal, panel } = useSession();
  return (
    <>
      {refusal && <Problems refusal={refusal} />}
      {panel.replayed !== undefined && <Replaying />}
    </>
  );
}
