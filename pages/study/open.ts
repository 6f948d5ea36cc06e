/** Finds a movie's edits, wherever they are kept, and makes its study. */
import { loadMovie } from "exitframe/web";
import { decode } from "./media.ts";
import { Editor } from "./session/editor.ts";
import { allTexts, Project } from "./session/project.ts";
import { StudiedMovie } from "./session/studied-movie.ts";
import { BrowserStore, type Files } from "./stores/browser-store.ts";
import { folderStore } from "./stores/folder-store.ts";
import { keptEdits } from "./stores/kept-edits.ts";
import { Study, type Subject } from "./study.ts";

/** What a movie's edits are kept under. Two folders may have one id, as a port and its original do, so `play` goes by the folder. */
function identityOf({ identity, name, source }: Subject): string {
  const { place, key } = document.documentElement.dataset;
  if (key) return `folder:${place}`;
  if (identity ?? source.data.id) return `id:${identity ?? source.data.id}`;
  return `at:${place ?? location.pathname.replace(/[^/]*$/, "")}#${name}`;
}

/** Decodes the pictures and sounds among files that were kept. */
export async function prepareMedia({ media }: Project, files: Files): Promise<void> {
  for (const [path, content] of files) {
    if (typeof content !== "string") media.set(path, await decode(path, content).catch(() => ({})));
  }
}

export async function studyOf(subject: Subject): Promise<Study> {
  const identity = identityOf(subject);
  const [movie, folder] = await Promise.all([loadMovie(subject.source), folderStore()]);
  const texts = Object.fromEntries(allTexts(new StudiedMovie(movie), subject));
  const kept = keptEdits(identity, subject.name, texts);
  const project = new Project(movie, subject, { kept, documents: subject.documents, ...folder });
  const store = folder ?? new BrowserStore(identity);
  const editor = new Editor(project, store);
  if (store instanceof BrowserStore) {
    store.onChange = async (files): Promise<void> => {
      await prepareMedia(project, files);
      editor.adopt(new Map([...project.base, ...files]));
    };
    await store.onChange(await store.open(project.base));
  }
  return new Study(subject, identity, project, editor);
}
