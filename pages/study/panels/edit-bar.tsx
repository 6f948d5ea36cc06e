import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { download } from "../../parts/download.ts";
import { storageFailed } from "../../parts/stored-signal.ts";
import { prepareMedia } from "../open.ts";
import { movieZip, zipOf } from "../session/movie-zip.ts";
import { BrowserStore, type Files } from "../stores/browser-store.ts";
import { type PanelProps, type Study, useSession } from "../study.ts";

async function downloadFolder({ project, subject, editor }: Study): Promise<void> {
  const read = async (address: string): Promise<Uint8Array> =>
    new Uint8Array(await (await fetch(address)).arrayBuffer());
  download(`${subject.name}.zip`, await movieZip(subject.source, project, read));
  if (project.editError) editor.note.value = { text: `It was downloaded as it is. ${project.editError}`, isBad: true };
}

function isTyping(target: EventTarget | null): boolean {
  const typed = "textarea, input:is([type=text], [type=search], [type=number], :not([type])), .cm-content";
  return target instanceof Element && target.matches(typed) && !target.matches("[data-settled]");
}

function step(study: Study, way: "undo" | "redo"): void {
  study.bench.commitPreview();
  study.applyEdits();
  study.editor[way]();
}

/** Undo, Redo and Download, for the page's header. */
export function EditBar({ study }: PanelProps): JSX.Element {
  const { editor } = study;
  const { done, undone } = editor.history.value;
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || isTyping(event.target))
        return;
      event.preventDefault();
      // The movie would take it as a key of its own.
      event.stopPropagation();
      step(study, key === "y" || event.shiftKey ? "redo" : "undo");
    };
    const onLeave = (event: Event): unknown => editor.isSaving.value && event.preventDefault();
    addEventListener("keydown", onKeyDown, { capture: true });
    addEventListener("beforeunload", onLeave);
  }, []);
  return (
    <>
      <span class="stepper history">
        {(["Undo", "Redo"] as const).map((name) => {
          const label = (name === "Undo" ? done : undone).at(-1)?.label;
          const text = label ? `${name}: ${label}` : `Nothing to ${name.toLowerCase()}`;
          const act = (): void => step(study, name === "Undo" ? "undo" : "redo");
          return (
            <button key={name} type="button" aria-label={text} title={text} aria-disabled={!label} onClick={act}>
              {name}
            </button>
          );
        })}
      </span>
      {!editor.store.isFolder && (
        <button type="button" title="The movie folder, with your edits" onClick={() => downloadFolder(study)}>
          Download
        </button>
      )}
    </>
  );
}

function EarlierVersions({ study, store }: PanelProps & { readonly store: BrowserStore }): JSX.Element {
  const use = async (files: Files): Promise<void> => {
    await prepareMedia(study.project, files);
    study.editor.replaceChanges("use your earlier version", files);
  };
  const discard = (version: string): unknown =>
    confirm("Discard your earlier version of the score and the cast? It cannot be brought back.") &&
    store.discard(version);
  return (
    <>
      {store.earlier.value.map(([version, files]) => (
        <p key={version} class="bar earlier-movie">
          <span class="spacer">You edited the score or the cast of an earlier version of this movie.</span>
          <button type="button" class="link" onClick={() => use(files)}>
            Use that version
          </button>
          <button type="button" class="link" onClick={() => download(`${study.subject.name} edits.zip`, zipOf(files))}>
            Download its files
          </button>
          <button type="button" class="link" onClick={() => discard(version)}>
            Discard it
          </button>
        </p>
      ))}
    </>
  );
}

/** What came of the last edit, and where edits are kept. */
export function EditStatus({ study }: PanelProps): JSX.Element {
  const { editor, project } = study;
  const { store } = editor;
  const [note, { detour }] = [editor.note.value, useSession(study)];
  const isArranged = [...project.files.value].some(([path, content]) => content !== project.base.get(path));
  const place = store.isFolder ? "saved to the movie's folder" : "kept in this browser";
  return (
    <footer class="edit-status">
      {store instanceof BrowserStore && <EarlierVersions study={study} store={store} />}
      <p class="news" role="status">
        {note && <span class={note.isBad ? "bad" : ""}>{note.text} </span>}
        {detour && <span class={detour.isElsewhere ? "bad" : "caution"}>{detour.text}</span>}
      </p>
      <p class="keeping quiet">
        {storageFailed.value && !store.isFolder ? (
          <span class="bad">This browser is not keeping your edits. Download them before you leave.</span>
        ) : editor.isSaving.value ? (
          "Saving…"
        ) : (
          `Edits are ${place}.`
        )}{" "}
        {isArranged && !store.isFolder && (
          <button
            type="button"
            class="link"
            onClick={() => editor.replaceChanges("reset the score and the cast", new Map())}
          >
            Reset the score and the cast
          </button>
        )}
      </p>
    </footer>
  );
}
