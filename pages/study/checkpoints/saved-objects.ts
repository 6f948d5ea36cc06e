/**
 * Saves what every object under a root holds, and later writes that back into the same objects. No object is copied or
 * replaced, so whatever refers to one, be it a closure, a private field or a cache, still refers to the right one.
 */
import { type Aspect, aspectsOf, type Contents } from "./aspects.ts";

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
  /** The number of the last save that came to it. */
  seenIn: number;
}

export type Save = readonly Saved[];

export class SavedObjects {
  /** Roughly what the saves that have not been released take. */
  bytes = 0;
  readonly #tracked = new WeakMap<object, Tracked>();
  #saves = 0;

  /** `isConstant` picks objects that need not be looked into. It is asked once about each. */
  constructor(private readonly isConstant: (target: object) => boolean) {}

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
      const { target, aspects, latest } = saved.tracked;
      const aspect = aspects[saved.index] as Aspect;
      if (!isSame(aspect.read(target), saved.contents)) aspect.write?.(target, saved.contents as never);
      latest[saved.index] = saved;
    }
  }

  release(save: Save): void {
    for (const saved of save) this.bytes -= POINTER_BYTES + (--saved.uses === 0 ? saved.bytes : 0);
  }

  #track(target: object): Tracked {
    let tracked = this.#tracked.get(target);
    if (!tracked) {
      const aspects = this.isConstant(target) ? [] : aspectsOf(target);
      tracked = { target: target as never, aspects, latest: [], seenIn: 0 };
      this.#tracked.set(target, tracked);
    }
    return tracked;
  }

  #recordOf(tracked: Tracked, index: number): Saved {
    const { target, aspects, latest } = tracked;
    const aspect = aspects[index] as Aspect;
    const contents = aspect.read(target);
    const last = latest[index];
    if (last && isSame(contents, last.contents)) return last;
    const parts = ArrayBuffer.isView(contents) ? [] : contents.filter(isObject).map((part) => this.#track(part));
    const leadsTo = parts.filter((part) => part.aspects.length > 0);
    const bytes = RECORD_BYTES + bytesOf(contents) + (aspect.holds?.(target) ?? 0);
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
  // A loop of its own keeps the comparing of pixels quick.
  if (ArrayBuffer.isView(now)) {
    for (let at = 0; at < now.length; at++) if (now[at] !== before[at]) return false;
  } else {
    for (let at = 0; at < now.length; at++) if (!Object.is(now[at], before[at])) return false;
  }
  return true;
}
