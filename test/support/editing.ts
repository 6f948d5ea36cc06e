/** A movie folder that is edited as the study page edits it, with every step written to the disk. */
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { documentsOf } from "../../editing/files/documents.ts";
import { EditedFolder } from "../../editing/files/edited-folder.ts";
import { scriptTexts } from "../../tools/lingo/sources.ts";
import { openMovie } from "../../tools/node/open-movie.ts";
import { servedFolder, WriteBack } from "../../tools/site/write-back.ts";

/** Every file and folder, hidden ones too. */
export function contentsOf(root) {
  const names = readdirSync(root, { recursive: true }).sort();
  const contentOf = (path) => (statSync(path).isFile() ? readFileSync(path, "latin1") : "a folder");
  return Object.fromEntries(names.map((name) => [name, contentOf(join(root, name))]));
}

export async function editingOnDisk(root, encoding?) {
  const movie = await openMovie(root, { encoding });
  const { documents, taken } = servedFolder(movie);
  const files = new Map(Object.entries({ ...documentsOf(movie.data), ...documents, ...scriptTexts(movie) }));
  const folder = new EditedFolder(files, [""], taken);
  const writeBack = new WriteBack(realpathSync(root), encoding);
  const write = (step) => step && writeBack.write(step.files, documents);
  const take = (step) => {
    folder.do(step);
    write(step);
  };
  return {
    folder,
    write,
    edit: (operation) => take(folder.stepFor("", operation(folder.dataOf("")))),
    type: (path, text) => take(folder.stepForScript("type", path, text)),
    undo: () => write(folder.undo()),
    redo: () => write(folder.redo()),
  };
}

/** A movie in memory, with a function that edits it and gives its new data. */
export function editing(movie) {
  const data = { format: 1, stage: { width: 200, height: 100 }, cast: [], score: [], ...movie };
  const folder = new EditedFolder(new Map(Object.entries(documentsOf(data))));
  return (operation = undefined, ...args) => {
    if (operation) folder.do(folder.stepFor("", operation(folder.dataOf(""), ...args)));
    return folder.dataOf("");
  };
}
