import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pathLevels, pathOf, type Row } from "../session/message-log.ts";
import { type PanelProps, setterOf, useSession } from "../study.ts";
import { Filter } from "./filter.tsx";
import { seconds } from "./transport.tsx";

const mostShown = 150;
const outcomes = { handled: "handled at", passed: "passed", unreached: "" } as const;

function handlersText({ kind, handlers }: Row): string {
  return handlers.map(({ script, message }) => (kind === "loop" ? `${script} (${message})` : script)).join(", ");
}

function Path({ row }: { readonly row: Row }): JSX.Element {
  const path = pathOf(row);
  const spoken = path
    .flatMap((outcome, index) => (outcomes[outcome] ? `${outcomes[outcome]} ${pathLevels[index]}` : []))
    .join(", ");
  return (
    <span class="path" role="img" aria-label={spoken || "sent to an object"}>
      {pathLevels.map((level, index) => (
        <span key={level} class={path[index]}>
          {level}
        </span>
      ))}
    </span>
  );
}

function MessageRow({ study, row }: PanelProps & { readonly row: Row }): JSX.Element {
  const { session, messageBreaks } = study;
  const key = row.title.toLowerCase();
  const breaks = messageBreaks.value.includes(key);
  const goThere = (): void => {
    session.pause();
    session.seek({ clock: row.step.t, step: row.step });
  };
  const toggleBreak = (): void => {
    messageBreaks.value = breaks ? messageBreaks.value.filter((each) => each !== key) : [...messageBreaks.value, key];
  };
  return (
    <li class={row.kind}>
      <button type="button" class="time" title="Go back to this moment" onClick={goThere}>
        {seconds(row.step.t)}
      </button>
      <div class="what" style={{ "--depth": Math.min(row.depth, 6) }}>
        <strong>{row.title}</strong>
        {row.kind === "loop" && ` × ${Math.max(1, row.repeats)}`}
        {row.channel ? ` to sprite ${row.channel}` : ""}
        <span class="quiet">{row.handlers.length > 0 && ` handled by ${handlersText(row)}`}</span>
        {row.effects.length > 0 && <p class="quiet effects">{row.effects.join("; ")}</p>}
      </div>
      {row.kind === "message" && <Path row={row} />}
      {row.kind === "message" && (
        <button
          type="button"
          class="break"
          aria-pressed={breaks}
          aria-label={`Stop at ${row.title}`}
          title={`Stop at every handler of ${row.title}`}
          onClick={toggleBreak}
        />
      )}
    </li>
  );
}

export function Messages({ study }: PanelProps): JSX.Element {
  const { log } = useSession(study);
  const [filter, setFilter] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const wanted = filter.trim().toLowerCase();
  const matches = (row: Row): boolean =>
    (showsAll || row.handlers.length + row.effects.length > 0) &&
    `${row.title} ${row.channel ? `sprite ${row.channel}` : ""} ${handlersText(row)} ${row.effects}`
      .toLowerCase()
      .includes(wanted);
  const rows = log.rows.filter(matches).slice(-mostShown);
  return (
    <>
      <div class="bar tools">
        <Filter hint="Filter" text={filter} onChange={setFilter} />
        <label>
          <input type="checkbox" checked={showsAll} onChange={() => setShowsAll(!showsAll)} /> Unhandled too
        </label>
        <span class="spacer" />
        {study.messageBreaks.value.length > 0 && (
          <button type="button" onClick={() => setterOf(study.messageBreaks)([])}>
            Clear stops
          </button>
        )}
      </div>
      {/* Laid out from its end, so that it follows new rows until the reader scrolls away. */}
      <div class="messages">
        <ol>
          {rows.map((row) => (
            <MessageRow key={`${row.kind} ${row.step.t} ${row.step.index}`} study={study} row={{ ...row }} />
          ))}
        </ol>
        {rows.length === 0 && <p class="quiet note">No message matches.</p>}
      </div>
    </>
  );
}
