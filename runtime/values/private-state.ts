/** What a class says about its state, so that a run can be saved, put back and weighed. See `aspects.ts`. */

/**
 * The key under which a class lists its `#private` fields. The getter lists each field that can change, or that leads
 * to something that can. The setter takes such a list.
 */
export const PRIVATE_STATE = Symbol();

/** The key of a getter that names the fields which are the host's, and no part of the run. */
export const HOST_FIELDS = Symbol();

export interface ShowsState {
  [PRIVATE_STATE]?: readonly unknown[];
  readonly [HOST_FIELDS]?: readonly string[];
}

const constants = /* @__PURE__ */ new WeakSet<object>();

/**
 * Promises that there is nothing in this to save. For a function, whose variables cannot be read, that means that it
 * uses only constants and objects that the player holds anyway.
 */
export function constant<T extends object>(target: T): T {
  constants.add(target);
  return target;
}

export function isConstant(target: object): boolean {
  return constants.has(target);
}
