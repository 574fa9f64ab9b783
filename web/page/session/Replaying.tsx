import { useEffect } from "preact/hooks";
import { useSession } from "./context.ts";
import { Dialog } from "./Dialog.tsx";

/** Drives a long replay of a scene's requests, a slice at a time. */
export function Replaying() {
  const session = useSession();
  const { word } = session;
  useEffect(() => {
    const timer = setInterval(() => session.attempt("advance-replay"));
    return () => clearInterval(timer);
  }, [session]);
  const stop = () => session.attempt("stop-replay");
  return (
    <Dialog title={word("replaying")} close={stop}>
      <div class="replaying" aria-busy="true">
        <progress class="working" value={session.panel.replayed} aria-label={word("progress")} />
        <p class="quiet">{word("replaying-stop")}</p>
        <button type="button" class="button small" onClick={stop}>
          {word("stop")}
        </button>
      </div>
    </Dialog>
  );
}
