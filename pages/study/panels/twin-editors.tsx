import { javascript } from "@codemirror/lang-javascript";
import type { Report } from "exitframe/compiler";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fault } from "../../parts/code-editor.tsx";
import { type EditorProps, MarkedEditor } from "./marked-editor.tsx";

export const typeScript = javascript({ typescript: true });

/** What a report says of one file, for its editor to underline. */
export function problemsIn({ errors, unsupported, missing }: Omit<Report, "scripts">, file: string): Fault[] {
  const warnings = [
    ...unsupported.map(({ term, places }) => ({ places, message: `${term} is not supported` })),
    ...missing.map(({ kind, name, nearest, places }) => ({
      places,
      message: `${kind === "variable" ? `"${name}" is never set` : `There is no ${kind} "${name}"`}${nearest ? `. Did you mean "${nearest}"?` : ""}`,
    })),
  ].flatMap(({ places, message }) => places.map((place) => ({ ...place, message, severity: "warning" as const })));
  return [...errors, ...warnings].filter((problem) => problem.file === file).sort((a, b) => a.line - b.line);
}

export function Problems({ problems }: { readonly problems: readonly Fault[] }): JSX.Element {
  return (
    <div class="problems" role="status">
      {problems.slice(0, 4).map(({ line, column, message, severity }) => (
        <p key={`${line} ${column}`} class={severity === "warning" ? "quiet" : "bad"}>
          Line {line}: {message}
        </p>
      ))}
    </div>
  );
}

interface TwinProps {
  readonly lingo: EditorProps;
  readonly ported: { readonly text: string; readonly lineMap: readonly (number | undefined)[] };
}

/** Lingo beside its port. What is marked or pointed at in one is marked in the other. */
export function TwinEditors({ lingo, ported: { text, lineMap } }: TwinProps): JSX.Element {
  const [pointed, setPointed] = useState<{ line?: number; side?: "lingo" | "port" }>({});
  const classes = new Map(lingo.lineClasses);
  if (pointed.line !== undefined) classes.set(pointed.line, `${classes.get(pointed.line) ?? ""} twin`);
  const portClasses = new Map(
    lineMap.flatMap((from, index) =>
      classes.has(from ?? 0) ? [[index + 1, classes.get(from ?? 0) ?? ""] as const] : [],
    ),
  );
  const twinOf = (line: number | undefined): number | undefined => (line && lineMap.indexOf(line) + 1) || undefined;
  const point = (side: "lingo" | "port", line: number | undefined): void => {
    if (line !== pointed.line) setPointed({ line, side });
  };
  return (
    <div class="twins">
      <div>
        <h2>Lingo</h2>
        <MarkedEditor
          {...lingo}
          lineClasses={classes}
          reveal={(pointed.side === "port" && pointed.line) || lingo.reveal}
          onPoint={(line) => point("lingo", line)}
        />
      </div>
      <div>
        <h2>TypeScript</h2>
        <MarkedEditor
          label="TypeScript"
          text={text}
          extensions={typeScript}
          lineClasses={portClasses}
          reveal={twinOf((pointed.side === "lingo" && pointed.line) || lingo.reveal)}
          onPoint={(line) => point("port", line && lineMap[line - 1])}
        />
      </div>
    </div>
  );
}
