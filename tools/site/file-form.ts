/** Text as the bytes of a file that had other text, in the same encoding and with the same byte order mark. */
import { getBOMEncoding, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";

const MULTIBYTE = /^(gbk|gb18030|big5|euc-|iso-2022|shift_jis)/;

/** Gives nothing if the encoding lacks one of the text's characters. */
export function encodedLike(old: Uint8Array | undefined, text: string, label = "utf-8"): Uint8Array | undefined {
  const marked = old && getBOMEncoding(old);
  const encoding = marked ?? normalizeEncoding(label) ?? label;
  const whole = marked ? `\ufeff${text}` : text;
  if (encoding === "utf-8") return Buffer.from(whole);
  if (encoding === "utf-16le") return Buffer.from(whole, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(whole, "utf16le").swap16();
  try {
    return (MULTIBYTE.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)(text);
  } catch {
    return undefined;
  }
}
