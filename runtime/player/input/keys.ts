/** A key as Lingo sees it: `the key`, and `the keyCode`, which is the Macintosh's on every platform. */
export interface Key {
  readonly name: string;
  readonly character: string;
  readonly code: number;
}

/** The main block, in the order of its codes. A space is a code with no character here. */
const UNSHIFTED = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";
const SHIFTED = 'ASDFHGZXCV BQWERYT!@#$^%+(&_*)}OU{IP LJ"K:|<?NM>  ~';
const FUNCTION_KEYS = [122, 120, 99, 118, 96, 97, 98, 100, 101, 109, 103, 111];
const NUMBER_PAD = [82, 83, 84, 85, 86, 87, 88, 89, 91, 92];
const UNKNOWN_CODE = 127;

const NAMED: Readonly<Record<string, readonly [character: string, code: number]>> = {
  space: [" ", 49],
  return: ["\r", 36],
  enter: ["\x03", 76],
  tab: ["\t", 48],
  backspace: ["\b", 51],
  delete: ["\x7f", 117],
  escape: ["\x1b", 53],
  left: ["\x1c", 123],
  right: ["\x1d", 124],
  up: ["\x1e", 126],
  down: ["\x1f", 125],
  home: ["\x01", 115],
  end: ["\x04", 119],
  pageup: ["\x0b", 116],
  pagedown: ["\x0c", 121],
  shift: ["", 56],
  control: ["", 59],
  option: ["", 58],
  command: ["", 55],
};

export function keyNames(): string[] {
  return Object.keys(NAMED);
}

/** Takes one character, a name above, "f1" to "f12", or "pad0" to "pad9". */
export function keyNamed(written: string): Key | undefined {
  if (written === " ") return keyNamed("space");
  if ([...written].length === 1) {
    const code = Math.max(UNSHIFTED.indexOf(written), SHIFTED.indexOf(written));
    return { name: written, character: written, code: code < 0 ? UNKNOWN_CODE : code };
  }
  const name = written.toLowerCase();
  const named = Object.hasOwn(NAMED, name) && NAMED[name];
  if (named) return { name, character: named[0], code: named[1] };
  const [, block, digits = ""] = /^(f|pad)(\d+)$/.exec(name) ?? [];
  const code = block === "f" ? FUNCTION_KEYS[Number(digits) - 1] : block ? NUMBER_PAD[Number(digits)] : undefined;
  return code === undefined ? undefined : { name, character: block === "f" ? "\x10" : digits, code };
}
