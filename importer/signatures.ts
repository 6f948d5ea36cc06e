/** What a file is, by its first bytes. */
import { Bytes } from "./bytes.ts";

/** Enough of a file for `kindOfFile`. */
export const TELLING_BYTES = 160;
const MAC_BINARY_HEADER = 128;

/** A Mac file that was kept as MacBinary has its data behind a header. Any other is given back as it is. */
export function dataFork(file: Uint8Array): Uint8Array {
  if (!isMacBinary(file)) return file;
  return file.subarray(MAC_BINARY_HEADER, MAC_BINARY_HEADER + new Bytes(file, "header").u32(83));
}

function isMacBinary(file: Uint8Array): boolean {
  const [zero, nameLength = 0] = file;
  const hasHeader = file.length > MAC_BINARY_HEADER && zero === 0 && file[74] === 0 && file[82] === 0;
  return hasHeader && nameLength > 0 && nameLength < 64 && /^[ -~]{8}$/.test(textOf(file, 65, 8));
}

/** A program may be a projector. */
export function kindOfFile(start: Uint8Array): "movie" | "cast" | "program" | undefined {
  const data = textOf(start, isMacBinary(start) ? MAC_BINARY_HEADER : 0, 12);
  if (/^(RIFX.{4}(MV93|FGDM)|XFIR.{4}(39VM|MDGF))/s.test(data)) return "movie";
  if (/^(RIFX.{4}(MC95|FGDC)|XFIR.{4}(59CM|CDGF))/s.test(data)) return "cast";
  // A text can start with the same letters, but has no zeros.
  return /^(MZ|Joy!peff|PJ\d\d|\d\dJP|RIFX.{4}APPL)/s.test(data) && data.includes("\0") ? "program" : undefined;
}

export function textOf(file: Uint8Array, at: number, length: number): string {
  return String.fromCharCode(...file.subarray(at, at + length));
}
