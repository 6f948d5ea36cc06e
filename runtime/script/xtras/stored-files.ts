/**
 * Files are read from the movie's folder, and written among its preferences. No script reaches a real disk.
 *
 * A script saves by deleting a file, making it again and writing it in pieces. Those steps change only a draft, which
 * takes the old file's place when it is closed. So a save that fails leaves the old one whole.
 */
import type { Player } from "../../player/player.ts";
import { running } from "../../player/running.ts";
import type { Work } from "../../player/scheduler.ts";
import { constant } from "../../values/index.ts";
import { ownFile, ownPath } from "../host/own-folder.ts";
import { FILE_PREFIX, save, storageAgrees } from "../host/saving.ts";

/** A stored file starts with a mark, so that an empty one differs from a deleted one. */
const [STORED, DELETED] = ["+", "-"];
const MOST_FILES = 4096;
const MOST_CHARACTERS = 16 * 1024 * 1024;
/** A draft that no script closes is stored after this long. */
const DRAFT_MS = 1000;

interface Draft {
  /** Its text, cut where it was last written, so that the next write copies nothing. */
  head: string;
  tail: string;
  isDeleted: boolean;
  readonly since: number;
  /** Its length when there was last known to be room for it. */
  checked: number;
}

class StoredFiles {
  /** These are all by `keyOf` a path. */
  private readonly drafts = new Map<string, Draft>();
  /** What a file was before a draft of it was stored unfinished. */
  private readonly wholes = new Map<string, string>();
  /** Those whose last save failed. */
  readonly refused = new Set<string>();
  private readonly own = new Map<string, string | undefined>();

  constructor(private readonly player: Player) {}

  read(path: string): string | undefined {
    const key = keyOf(path);
    const draft = this.drafts.get(key);
    if (draft) return draft.isDeleted ? undefined : draft.head + draft.tail;
    const stored = this.player.prefs.get(key);
    if (stored !== undefined) return stored === DELETED ? undefined : stored.slice(STORED.length);
    if (!this.own.has(key)) this.own.set(key, ownFile(path)?.text);
    return this.own.get(key);
  }

  get paths(): string[] {
    const keys = new Set([...this.player.prefs.keys(), ...this.drafts.keys()]);
    const isThere = (key: string): boolean =>
      !(this.drafts.get(key)?.isDeleted ?? this.player.prefs.get(key) === DELETED);
    return [...keys]
      .filter((key) => key.startsWith(FILE_PREFIX) && isThere(key))
      .map((key) => key.slice(FILE_PREFIX.length));
  }

  /** Gives a file a new text or, with none, deletes it. */
  replace(path: string, text: string | undefined): boolean {
    const key = keyOf(path);
    const isNew =
      !this.player.prefs.has(key) && (this.drafts.has(key) ? this.own.get(key) : this.read(path)) === undefined;
    this.refused.delete(key);
    // A file that was never stored leaves nothing behind.
    if (isNew && text === undefined) return this.drafts.delete(key);
    const draft = Object.assign(this.draftOf(key), {
      head: text ?? "",
      tail: "",
      isDeleted: text === undefined,
      checked: 0,
    });
    return !isNew || this.isWithinLimits(key, draft.head.length) || this.refuse(key);
  }

  write(path: string, position: number, added: string): boolean {
    const key = keyOf(path);
    if (this.refused.has(key)) return false;
    const text = this.read(path) ?? "";
    const draft = this.draftOf(key);
    if (draft.head.length !== position || draft.head.length + draft.tail.length !== text.length)
      [draft.head, draft.tail] = [text.slice(0, position), text.slice(position)];
    [draft.head, draft.tail, draft.isDeleted] = [draft.head + added, draft.tail.slice(added.length), false];
    const length = draft.head.length + draft.tail.length;
    // Asked each time that it has doubled, a script hears early, and many small writes stay cheap.
    if (length <= Math.min(2 * draft.checked, MOST_CHARACTERS)) return true;
    draft.checked = length;
    const growth = length - (this.player.prefs.get(key)?.length ?? 0);
    const hasRoom =
      this.isWithinLimits(key, length) &&
      storageAgrees(this.player, (storage) => growth <= 0 || storage.hasRoom(growth));
    return hasRoom || this.refuse(key);
  }

  /** Stores a draft that a script has finished. Says whether the file is now as it was written. */
  finish(key: string): boolean {
    const isStored = !this.refused.has(key) && this.store(key);
    this.wholes.delete(key);
    return isStored;
  }

  /** Stores the drafts that were begun by this time, and that no script has finished. */
  storeDrafts(begunBy: number): void {
    for (const [key, { since }] of [...this.drafts]) {
      if (since > begunBy) continue;
      const old = this.player.prefs.get(key);
      if (this.store(key) && old !== undefined && !this.wholes.has(key)) this.wholes.set(key, old);
    }
    if (this.drafts.size === 0) this.player.beforeDraw.delete("drafts");
  }

  /** Drops a draft, and puts back what it had begun to replace. */
  refuse(key: string): false {
    const whole = this.wholes.get(key);
    if (whole !== undefined) save(this.player, key, whole);
    this.drafts.delete(key);
    this.wholes.delete(key);
    this.refused.add(key);
    return false;
  }

  private store(key: string): boolean {
    const draft = this.drafts.get(key);
    if (!draft) return true;
    const value = draft.isDeleted ? DELETED : STORED + draft.head + draft.tail;
    this.drafts.delete(key);
    return (
      (this.isWithinLimits(key, value.length - STORED.length) && save(this.player, key, value)) || this.refuse(key)
    );
  }

  private draftOf(key: string): Draft {
    const { player } = this;
    const draft = this.drafts.get(key) ?? { head: "", tail: "", isDeleted: false, since: player.time, checked: 0 };
    this.drafts.set(key, draft);
    player.beforeDraw.set("drafts", constant(storeOldDrafts));
    player.storeDrafts = constant(storeAllDrafts);
    return draft;
  }

  /** With the file of this key at this length. */
  private isWithinLimits(key: string, length: number): boolean {
    const { player } = this;
    let [count, total] = [1, length];
    for (const [other, text] of player.prefs) {
      if (other === key || !other.startsWith(FILE_PREFIX) || this.drafts.has(other)) continue;
      [count, total] = [count + 1, total + text.length - STORED.length];
    }
    for (const [other, { head, tail }] of this.drafts)
      if (other !== key) [count, total] = [count + 1, total + head.length + tail.length];
    if (count <= MOST_FILES && total <= MOST_CHARACTERS) return true;
    const text = `The game could not save "${key.slice(FILE_PREFIX.length)}": a movie may keep ${MOST_FILES} files, of ${MOST_CHARACTERS >> 20} MB in all. What it saved before is kept.`;
    player.warn(text);
    player.options.storage?.tell(text);
    return false;
  }
}

function files(): StoredFiles {
  const player = running();
  return (player.host ?? player).part(StoredFiles);
}

// biome-ignore lint/correctness/useYield: work before a drawing may wait, and this need not.
function* storeOldDrafts(): Work {
  files().storeDrafts(running().time - DRAFT_MS);
}

function storeAllDrafts(this: Player): void {
  this.part(StoredFiles).storeDrafts(Number.POSITIVE_INFINITY);
}

function keyOf(path: string): string {
  return FILE_PREFIX + (ownPath(path) ?? path).toLowerCase();
}

export function isSameFile(a: string, b: string): boolean {
  return keyOf(a) === keyOf(b);
}

export function readStoredFile(path: string): string | undefined {
  return files().read(path);
}

/** Of the files that the movie has written, in lower case. */
export function storedFilePaths(): string[] {
  return files().paths;
}

/** These say whether there was room. This one saves a whole file at once. */
export function storeFile(path: string, text: string): boolean {
  return files().replace(path, text) && finishFile(path);
}

export function emptyFile(path: string): boolean {
  return files().replace(path, "");
}

export function writeInFile(path: string, position: number, text: string): boolean {
  return files().write(path, position, text);
}

export function finishFile(path: string): boolean {
  return files().finish(keyOf(path));
}

export function removeFile(path: string): void {
  files().replace(path, undefined);
}

/** A file whose save failed can be written again once it is opened again. */
export function reopenFile(path: string): void {
  files().refused.delete(keyOf(path));
}

/** Where a new save that failed was to take an old one's place, the old one stays, even if it was deleted to make way. */
export function abandonCopy(from: string, to: string): void {
  if (files().refused.has(keyOf(from))) files().refuse(keyOf(to));
}
