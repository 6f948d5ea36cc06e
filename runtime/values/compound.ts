import type { Value } from "./value.ts";

/**
 * A value that is compared, and takes part in arithmetic, item by item. Each class notes its own size as it is made, since
 * a constructor here would cost more than all the rest of making a point.
 */
export abstract class Compound {
  /** @internal Each class sets it, since a field that so many classes share would be slow to set here. */
  protected abstract weighedIn: number;

  /** @internal True once for each weighing of a movie's memory. */
  isNewTo(weighing: number): boolean {
    const isNew = this.weighedIn !== weighing;
    this.weighedIn = weighing;
    return isNew;
  }

  /** @internal */
  abstract readonly parts: readonly Value[];

  /** A copy. */
  abstract duplicate(): Value;

  /** @internal Those of a property list. */
  get partNames(): readonly Value[] | undefined {
    return undefined;
  }
}
