import { running } from "../../player/running.ts";
import { PRIVATE_STATE, toInteger, toText, type Value } from "../../values/index.ts";
import { Script } from "../script.ts";
import { listFolder } from "./desktop-files.ts";
import { emptyFile, finishFile, readStoredFile, removeFile, reopenFile, writeInFile } from "./stored-files.ts";

const errors = {
  ok: 0,
  diskFull: -34,
  badName: -37,
  notOpen: -38,
  notFound: -43,
  readOnly: -61,
  exists: -122,
} as const;
const messages = new Map<number, string>([
  [errors.ok, "OK"],
  [errors.diskFull, "Volume full"],
  [errors.badName, "Bad file name"],
  [errors.notOpen, "File not open"],
  [errors.notFound, "File not found"],
  [errors.readOnly, "File is opened read-only"],
  [errors.exists, "File already exists"],
]);

const READ_ONLY = 1;

/** The FileIO Xtra, and Director 4's XObject of the same name, whose methods start with an m. */
export class FileIO extends Script {
  #path: string | undefined;
  #mode = 0;
  #position = 0;
  #hasWritten = false;
  #status: number = errors.ok;

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#path, this.#mode, this.#position, this.#hasWritten, this.#status];
  }
  set [PRIVATE_STATE](state: [string | undefined, number, number, boolean, number]) {
    [this.#path, this.#mode, this.#position, this.#hasWritten, this.#status] = state;
  }

  /** The open file's text. */
  get #text(): string {
    this.#status = this.#path === undefined ? errors.notOpen : errors.ok;
    return this.#path === undefined ? "" : (readStoredFile(this.#path) ?? "");
  }

  /** Reads what matches at the position, and gives the pattern's group. */
  #take(pattern: RegExp): string {
    pattern.lastIndex = this.#position;
    const [whole = "", wanted = whole] = pattern.exec(this.#text) ?? [];
    this.#position += whole.length;
    return wanted;
  }

  #noDialog(): string {
    running().warn("FileIO cannot show a file dialog. The movie is told that it was cancelled.");
    return "";
  }

  /** Makes an empty file, unless there is one. */
  createFile(path: Value): void {
    if (toText(path) === "") this.#status = errors.badName;
    else this.#status = readStoredFile(toText(path)) === undefined ? errors.ok : errors.exists;
    if (this.#status === errors.ok && !emptyFile(toText(path))) this.#status = errors.diskFull;
  }

  /** Opens a file. Mode 0 reads and writes, 1 reads, and 2 writes. */
  openFile(path: Value, mode: Value): void {
    this.closeFile();
    reopenFile(toText(path));
    const found = readStoredFile(toText(path)) !== undefined;
    [this.#path, this.#mode, this.#position] = [found ? toText(path) : undefined, toInteger(mode), 0];
    this.#status = found ? errors.ok : errors.notFound;
  }

  /** Closes the file, and saves it. If there is no room, the status is -34, and the file is as it was before. */
  closeFile(): void {
    if (this.#path === undefined) this.#status = errors.notOpen;
    else this.#status = !this.#hasWritten || finishFile(this.#path) ? errors.ok : errors.diskFull;
    [this.#path, this.#hasWritten] = [undefined, false];
  }

  /** Deletes the open file. */
  delete(): void {
    if (this.#path !== undefined) removeFile(this.#path);
    this.#hasWritten = false;
    this.closeFile();
  }

  /** The open file's path. */
  fileName(): string | undefined {
    return this.#path;
  }

  /** 0, or the number of the last call's error. */
  status(): number {
    return this.#status;
  }

  /** What an error's number means. */
  error(code: Value): string {
    return messages.get(toInteger(code)) ?? "Unknown error";
  }

  /**
   * The open file's length in characters.
   * @range count
   */
  getLength(): number {
    return this.#text.length;
  }

  /**
   * How many characters come before the next to be read or written.
   * @range count
   */
  getPosition(): number {
    return this.#position;
  }

  /** Moves to a position, from 0. */
  setPosition(position: Value): void {
    this.#position = Math.max(0, Math.min(toInteger(position), this.#text.length));
  }

  /** The rest of the file. */
  readFile(): string {
    return this.#take(/.*/sy);
  }

  /** The next character. */
  readChar(): string {
    return this.#take(/./sy);
  }

  /** The next line, with its line break. */
  readLine(): string {
    return this.#take(/[^\r\n]*(?:\r\n?|\n)?/y);
  }

  /** The next word. */
  readWord(): string {
    return this.#take(/\s*(\S*)/y);
  }

  /** Skips some characters, then reads up to one of some others. */
  readToken(skipped: Value, breaks: Value): string {
    const anyOf = (characters: Value): string => toText(characters).replace(/[\\\]^-]/g, "\\$&");
    return this.#take(new RegExp(`[${anyOf(skipped)}]*([^${anyOf(breaks)}]*)`, "y"));
  }

  /** Writes at the position, over whatever is there. */
  writeString(written: Value): void {
    const added = toText(written);
    if (this.#path === undefined) this.#status = errors.notOpen;
    else if (this.#mode === READ_ONLY) this.#status = errors.readOnly;
    else {
      this.#status = writeInFile(this.#path, this.#position, added) ? errors.ok : errors.diskFull;
      this.#position += added.length;
      this.#hasWritten = true;
    }
  }

  /** Writes one character. */
  writeChar(character: Value): void {
    this.writeString(toText(character).charAt(0));
  }

  /** Writes a RETURN or, with `#windows`, a RETURN and a line feed. */
  writeReturn(platform?: Value): void {
    this.writeString(toText(platform).toLowerCase() === "windows" ? "\r\n" : "\r");
  }

  /** Gives "", as a cancelled dialog does, and warns. */
  displayOpen(..._prompts: Value[]): string {
    return this.#noDialog();
  }

  /** Gives "", as a cancelled dialog does, and warns. */
  displaySave(..._prompts: Value[]): string {
    return this.#noDialog();
  }

  /** Has nothing to do: this is for a Macintosh, and the machine is a Windows one. */
  setNewLineConversion(_on: Value): void {}

  /** "", as on Windows. */
  getFinderInfo(): string {
    return "";
  }

  /** Has nothing to do, as on Windows. */
  setFinderInfo(_typeAndCreator: Value): void {}

  /** Only warns: there are no file dialogs. */
  setFilterMask(_mask: Value): void {
    this.#noDialog();
  }

  /** @notLingo Gives the object, or an error's number. */
  mNew(option: Value, path: Value): FileIO | number {
    const mode = toText(option).toLowerCase();
    if (mode.startsWith("?")) {
      this.#noDialog();
      return errors.notFound;
    }
    if (mode === "write") emptyFile(toText(path));
    if (mode === "append") this.createFile(path);
    this.openFile(path, mode === "read" ? READ_ONLY : 0);
    if (this.#status !== errors.ok) return this.#status;
    if (mode === "append") this.setPosition(this.getLength());
    return this;
  }

  /** @notLingo As a number, and -1 at the end. */
  mReadChar(): number {
    return this.readChar().codePointAt(0) ?? -1;
  }

  /** @notLingo */
  mWriteChar(code: Value): number {
    return this.mWriteString(String.fromCharCode(toInteger(code)));
  }

  /** @notLingo */
  mWriteString(text: Value): number {
    this.writeString(text);
    return this.#status;
  }

  /** @notLingo */
  mReadFile(): string {
    return this.readFile();
  }

  /** @notLingo */
  mReadLine(): string {
    return this.readLine();
  }

  /** @notLingo */
  mReadWord(): string {
    return this.readWord();
  }

  /** @notLingo */
  mGetLength(): number {
    return this.getLength();
  }

  /** @notLingo */
  mGetPosition(): number {
    return this.getPosition();
  }

  /** @notLingo */
  mSetPosition(position: Value): void {
    this.setPosition(position);
  }

  /** @notLingo */
  mFileName(): string | undefined {
    return this.fileName();
  }

  /** @notLingo */
  mStatus(): number {
    return this.status();
  }

  /** @notLingo */
  mDelete(): void {
    this.delete();
  }

  /** @notLingo */
  mDispose(): void {
    this.closeFile();
  }
}

/** The name of a file that FileIO has written in a folder, counting from 1, or "". */
export function getNthFileNameInFolder(folder: string, position: number): string {
  const { files, folders } = listFolder(folder);
  return [...files, ...folders].sort()[toInteger(position) - 1] ?? "";
}
