/** A movie's `id`, which its saves are kept under. Changing how it is made would lose them at the next import. */

/** 64 bits of FNV-1a, as two halves. It tells games apart, and need not stand up to a forger. */
export function fingerprintOf(content: Uint8Array): string {
  let [high, low] = [0xcbf29ce4, 0x84222325];
  for (let at = 0; at < content.length; at++) {
    low = (low ^ (content[at] as number)) >>> 0;
    const product = low * 0x1b3;
    high = (Math.imul(high, 0x1b3) + (low << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return [high, low].map((half) => half.toString(16).padStart(8, "0")).join("");
}
