import { running } from "../../player/running.ts";
import { List, PRIVATE_STATE, type Value } from "../../values/index.ts";
import { Script } from "../script.ts";
import { copyFile, deleteFile, fileSize, folderExists, listFolder, renameFile } from "./desktop-files.ts";

const errors = { ok: 0, diskFull: -34, notFound: -43 } as const;

/** The everyday methods of FileXtra4, over the movie's own files and those that it has written. */
export class FileXtra extends Script {
  #error: number = errors.ok;

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#error];
  }
  set [PRIVATE_STATE](state: [number]) {
    [this.#error] = state;
  }

  #noting(succeeded: boolean, source?: Value): boolean {
    const isThere = source !== undefined && fileSize(source) !== undefined;
    this.#error = succeeded ? errors.ok : isThere ? errors.diskFull : errors.notFound;
    return succeeded;
  }

  fx_GetVersion(): string {
    return "4.0.2";
  }

  fx_ErrorNumber(): number {
    return this.#error;
  }

  fx_ErrorString(): string {
    if (this.#error === errors.diskFull) return "Disk is full";
    return this.#error === errors.ok ? "Successful completion" : "File not found";
  }

  fx_FileExists(path: Value): boolean {
    return this.#noting(fileSize(path) !== undefined);
  }

  fx_FileGetSize(path: Value): number {
    return (this.fx_FileExists(path) && fileSize(path)) || 0;
  }

  fx_FileDelete(path: Value): boolean {
    return this.#noting(deleteFile(path));
  }

  fx_FileCopy(from: Value, to: Value): boolean {
    return this.#noting(copyFile(from, to), from);
  }

  fx_FileRename(from: Value, to: Value): boolean {
    return this.#noting(renameFile(from, to), from);
  }

  fx_FileMove(from: Value, to: Value): boolean {
    return this.fx_FileRename(from, to);
  }

  fx_FolderExists(path: Value): boolean {
    return this.#noting(folderExists(path));
  }

  /** A folder needs no making: a file can be written anywhere. */
  fx_FolderCreate(_path: Value): boolean {
    return this.#noting(true);
  }

  fx_FolderToList(path: Value): List<string> {
    const { files, folders } = listFolder(path);
    return new List([...folders.map((name) => `${name}/`), ...files]);
  }

  fx_FileOpenDialog(): string {
    running().warn("FileXtra cannot show a file dialog. The movie is told that it was cancelled.");
    return "";
  }

  fx_FileSaveAsDialog(): string {
    return this.fx_FileOpenDialog();
  }
}
