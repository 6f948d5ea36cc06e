import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { download } from "../../parts/download.ts";
import { type ImportedFolder, shelved } from "../../parts/shelf.ts";
import { importShelved } from "../../player/director/open-shelved.ts";
import { fingerprint } from "../session/edits.ts";
import { zipOf } from "../session/movie-zip.ts";
import type { PanelProps, Subject } from "../study.ts";
import { MemoryFolder } from "./folder.ts";
import "./import-panel.css";

/** A game of the shelf, by default the latest, with a window of its own for the import's report and the port. */
export async function droppedSubject(id?: string): Promise<Subject> {
  const dropped = await importShelved(await shelved(id));
  const folder = new MemoryFolder(dropped.files);
  const title = folder.data.title ?? "Movie";
  return {
    name: title,
    title,
    // An import by an earlier release has no id.
    identity: folder.data.id ?? fingerprint(folder.textOf("movie.json")),
    documents: folder.documents(),
    source: folder.source(),
    ...folder.material(),
    panels: { Import: ({ study }) => <ImportPanel study={study} folder={folder} dropped={dropped} /> },
  };
}

interface ImportProps extends PanelProps {
  readonly folder: MemoryFolder;
  readonly dropped: ImportedFolder;
}

function ImportPanel({ study, folder, dropped: { taken = [], mayWant = [] } }: ImportProps): JSX.Element {
  const { project, subject } = study;
  const notes = folder.textOf("import-report.txt").split("\n").filter(Boolean);
  const downloadPort = (): void => {
    study.applyEdits();
    if (project.editError) return;
    const port = new MemoryFolder(new Map([...folder.files, ...project.changedFiles])).port();
    download(`${subject.name}-ts.zip`, zipOf(port));
  };
  // The play page's link asks for it at once. A reload must not ask again.
  useEffect(() => {
    const address = new URL(location.href);
    if (!address.searchParams.has("port")) return;
    address.searchParams.delete("port");
    history.replaceState(null, "", address);
    downloadPort();
  }, []);
  return (
    <div class="note import-panel">
      <p>
        The port is this movie's folder with its Lingo, and your edits, as TypeScript. Unzip it, and{" "}
        <code>exitframe play</code> plays it.
      </p>
      <button type="button" class="primary" onClick={downloadPort}>
        Download the port
      </button>
      <p class="bad" role="alert">
        {project.editError && `Mend or reset your edit before you download the port. ${project.editError}`}
      </p>
      <h2>Import report</h2>
      {notes.length + mayWant.length === 0 && <p class="quiet">Everything was imported.</p>}
      <Lines lines={notes} />
      {taken.length > 0 && <p>These came from beside the movie, and are in the port:</p>}
      <Lines lines={taken} />
      {mayWant.length > 0 && (
        <p>These were left behind. If they are the game's, drop it again with "Also take" ticked:</p>
      )}
      <Lines lines={mayWant} />
    </div>
  );
}

function Lines({ lines }: { readonly lines: readonly string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <ul>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
