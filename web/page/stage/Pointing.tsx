import { useSession } from "../session/context.ts";
import { quote } from "../session/core.ts";
import { verbatim } from "../widgets/verbatim.ts";

/** For a keyboard, what a pointer does by resting on a key or a server. It shows only while it has the focus. */
export function Pointing() {
  const session = useSession();
  const { word } = session;
  const { keys, servers } = session.panel.pointable;
  const light = (name: string) => session.run(name ? `light ${quote(name)}` : "light");
  return (
    <div class="pointing">
      {keys && (
        <label>
          {word("follow-key")}
          <input
            {...verbatim}
            type="text"
            onKeyDown={({ key, isComposing, currentTarget: { value } }) =>
              key === "Enter" && !isComposing && value && session.run(`follow ${quote(value)}`)
            }
          />
        </label>
      )}
      {servers.length > 0 && (
        <label>
          {word("light-server")}
          <select
            onChange={(event) => light(event.currentTarget.value)}
            onBlur={({ currentTarget }) => {
              if (currentTarget.value) light("");
              currentTarget.value = "";
            }}
          >
            <option value="">{word("none")}</option>
            {servers.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
