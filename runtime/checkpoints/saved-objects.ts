/**
 * Saves what every object under a root holds, and later writes that back into the same objects. No object is copied or
 * replaced, so whatever refers to one, be it a closure, a private field or a cache, still refers to the right one.
 */
import { type Aspect, aspectsOf, builtInName, type Contents } from "../values/aspects.ts";
import { isConstant } from "../values/private-state.ts";

/** Something that cannot be saved. The message completes "because". */
export class Obstacle extends Error {}

/** Estimates, which count the object that is kept alive as well as its record. */
const RECORD_BYTES = 320;
const ITEM_BYTES = 16;
const POINTER_BYTES = 8;

/** What one aspect of one object held. Saves share a record for as long as it holds the same. */
interface Saved {
  readonly tracked: Tracked;
  readonly index: number;
  readonly contents: Contents;
  /** The objects among the contents that can change. */
  readonly leadsTo: readonly Tracked[];
  readonly bytes: number;
  /** How many saves have it. */
  uses: number;
}

interface Tracked {
  readonly target: never;
  readonly aspects: readonly Aspect[];
  /** For each aspect, the record that was last made or written back. */
  readonly latest: Saved[];
  /** The target's revision at that time, if it has one. */
  revision?: number;
  /** The number of the last save that came to it. */
  seenIn: number;
}

export type Save = readonly Saved[];

export class SavedObjects {
  /** Roughly what the saves that have not been released take. */
  bytes = 0;
  readonly #tracked = new WeakMap<object, Tracked>();
  #saves = 0;

  /** Throws an `Obstacle` if anything under the root cannot be saved. `meet` hears of each object before it is read. */
  save(root: object, meet: (target: object) => void): Save {
    const number = ++this.#saves;
    const save: Saved[] = [];
    const pending = [this.#track(root)];
    (pending[0] as Tracked).seenIn = number;
    for (let tracked = pending.pop(); tracked; tracked = pending.pop()) {
      meet(tracked.target);
      for (let index = 0; index < tracked.aspects.length; index++) {
        const saved = this.#recordOf(tracked, index);
        save.push(saved);
        for (const next of saved.leadsTo) {
          if (next.seenIn !== number) pending.push(next);
          next.seenIn = number;
        }
      }
    }
    for (const saved of save) this.bytes += POINTER_BYTES + (saved.uses++ === 0 ? saved.bytes : 0);
    return save;
  }

  restore(save: Save): void {
    for (const saved of save) {
      const { tracked, index, contents } = saved;
      const aspect = tracked.aspects[index] as Aspect;
      if (!aspect.write) continue;
      const isAsSaved = aspect.revision
        ? tracked.latest[index] === saved && tracked.revision === aspect.revision(tracked.target)
        : isSame(aspect.read(tracked.target), contents);
      if (!isAsSaved) aspect.write(tracked.target, contents as never);
      tracked.latest[index] = saved;
      tracked.revision = aspect.revision?.(tracked.target);
    }
  }

  release(save: Save): void {
    for (const saved of save) this.bytes -= POINTER_BYTES + (--saved.uses === 0 ? saved.bytes : 0);
  }

  #track(target: object): Tracked {
    let tracked = this.#tracked.get(target);
    if (!tracked) {
      const aspects = isConstant(target) ? [] : aspectsOf(target);
      if (!aspects) throw new Obstacle(`the player holds a ${builtInName(target)}, which cannot be saved`);
      tracked = { target: target as never, aspects, latest: [], seenIn: 0 };
      this.#tracked.set(target, tracked);
    }
    return tracked;
  }

  #recordOf(tracked: Tracked, index: number): Saved {
    const { target, aspects, latest } = tracked;
    const aspect = aspects[index] as Aspect;
    const [contents, last, revision] = [aspect.read(target), latest[index], aspect.revision?.(target)];
    if (last && (aspect.revision ? revision === tracked.revision : isSame(contents, last.contents))) return last;
    tracked.revision = revision;
    const parts = ArrayBuffer.isView(contents) ? [] : contents.filter(isObject).map((part) => this.#track(part));
    const leadsTo = parts.filter((part) => part.aspects.length > 0);
    const bytes = RECORD_BYTES + bytesOf(contents) + (aspect.bytes?.(target) ?? 0);
    latest[index] = { tracked, index, contents: contents.slice(), leadsTo, bytes, uses: 0 };
    return latest[index];
  }
}

function isObject(value: unknown): value is object {
  return typeof value === "object" ? value !== null : typeof value === "function";
}

function bytesOf(contents: Contents): number {
  if (ArrayBuffer.isView(contents)) return contents.byteLength;
  return contents.reduce<number>((sum, part) => sum + ITEM_BYTES + (typeof part === "string" ? part.length : 0), 0);
}

function isSame(now: Contents, before: Contents): boolean {
  if (now.length !== before.length) return false;
  for (let at = 0; at < now.length; at++) if (!Object.is(now[at], before[at])) return false;
  return true;
}
