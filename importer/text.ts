/** Bytes to text. Node's own decoder misreads Windows-1252 and others, so Node gets the library's, and a page its own. */
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";

export type Decode = (bytes: Uint8Array) => string;

/** Throws a RangeError if there is no such encoding. */
export function decoderOf(encoding: string): Decode {
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes);
}

/** A whole file, whose byte order mark overrules `encoding`. Gives nothing if the bytes are not such text. */
export function textOfFile(content: Uint8Array, encoding = "utf-8"): string | undefined {
  try {
    return new TextDecoder(getBOMEncoding(content) ?? encoding, { fatal: true }).decode(content);
  } catch {
    return undefined;
  }
}
