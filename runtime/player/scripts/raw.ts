/** An object that is made without being set up: a script itself, a behavior, or what `rawNew` gives. */

let isMakingRaw = false;
const rawObjects = /* @__PURE__ */ new WeakSet<object>();

export function makeRaw<Made extends object>(script: new () => Made): Made {
  isMakingRaw = true;
  try {
    return new script();
  } finally {
    isMakingRaw = false;
  }
}

/** Every script's object says so as it is made. */
export function noteMade(object: object): void {
  if (isMakingRaw) rawObjects.add(object);
  isMakingRaw = false;
}

/** @notLingo For a constructor that stands for Lingo's `new` handler, which is not run for such an object. */
export function isRaw(object: object): boolean {
  return rawObjects.has(object);
}
