/** Which character set each kind of text in a Director file is in. */

import { type Decode, decoderOf, textOfFile } from "../text.ts";

export { type Decode, decoderOf };

/** What a file says about its text. */
export interface TextFacts {
  isUnicode: boolean;
  platform: "mac" | "windows";
  /** The names in its font maps, undecoded. */
  fonts?: readonly Uint8Array[];
  /** The text of its FONTMAP.TXT, which Director copies into each movie. Shockwave leaves the standard one out. */
  fontMap?: string;
  /** The user's choice, which overrules all of the above. */
  encoding?: string;
}

/** A file does not record its language, but it names its system's fonts in that language. */
const systemFonts: [encoding: string, names: RegExp][] = [
  ["shift_jis", /ＭＳ|ゴシック|明朝|ヒラギノ|メイリオ|等幅/],
  ["euc-kr", /굴림|돋움|바탕|궁서/],
  ["gbk", /宋体|黑体|楷体|仿宋/],
  ["big5", /明體|楷體|黑體/],
];

/** Western systems have these too, so they count only for text with kana in it. */
const sharedJapaneseFonts = /^(Osaka|MS (P|UI )?(Gothic|Mincho))/;
const kana = /[\u3041-\u30fc]{2}/;

/** UTF-8 where it is valid, as other text with accents almost never is. */
export function decodeTextFile(content: Uint8Array, otherwise: Decode): string {
  return textOfFile(content) ?? otherwise(content);
}

const [mac, windows] = [decoderOf("macintosh"), decoderOf("windows-1252")];

/** Director's standard font map keeps the letters that only Windows has in the places of signs that only a Mac has. */
const [MAC_ONLY, WINDOWS_ONLY] = ["≥∂∑∏π∫Ω√≈∆◊⁄€ﬁı˘˙˚˝˛ˇ", "ŽðÝÞþŠý¯¼Ð×ž¤€¦š²¾½³¹"];

const byStandardMap: Decode = (bytes) =>
  mac(bytes).replace(/[^\0-\xae]/g, (sign) => WINDOWS_ONLY[MAC_ONLY.indexOf(sign)] ?? sign);

export class CharacterSet {
  readonly #overruled: Decode | undefined;
  readonly #eastern: Decode | undefined;
  readonly #needsKana: boolean;
  readonly #ofPlatform: Decode;
  readonly #ofLingo: Decode;

  constructor({ isUnicode, platform, fonts = [], fontMap = "", encoding }: TextFacts) {
    const chosen = encoding ?? (isUnicode ? "utf-8" : undefined);
    this.#overruled = chosen === undefined ? undefined : decoderOf(chosen);
    const language = systemFonts.find(([name, known]) => fonts.map(decoderOf(name)).some((font) => known.test(font)));
    this.#needsKana = !language && fonts.some((font) => sharedJapaneseFonts.test(windows(font)));
    this.#eastern = language || this.#needsKana ? decoderOf(language?.[0] ?? "shift_jis") : undefined;
    this.#ofPlatform = platform === "mac" ? mac : windows;
    const toWindows = platform === "windows" ? macToWindows(fontMap) : undefined;
    const mapped: Decode = (bytes) => windows(bytes.map((byte) => toWindows?.get(byte) ?? byte));
    this.#ofLingo = platform === "mac" ? mac : toWindows?.size ? mapped : byStandardMap;
  }

  /** Scripts, names and markers. Director keeps them in the Mac's character set on Windows too. */
  decode(bytes: Uint8Array): string {
    return (this.#overruled ?? this.#easternFor(bytes) ?? this.#ofLingo)(bytes);
  }

  /** The text of a member or a file is in its platform's character set. Any part of `whole` is decoded alike. */
  forText(whole: Uint8Array): Decode {
    return this.#overruled ?? this.#easternFor(whole) ?? this.#ofPlatform;
  }

  #easternFor(bytes: Uint8Array): Decode | undefined {
    if (!this.#eastern || isWestern(bytes)) return undefined;
    const text = this.#eastern(bytes);
    if (this.#needsKana) return kana.test(text) && !text.includes("\ufffd") ? this.#eastern : undefined;
    return mostlyDecodes(text) ? this.#eastern : undefined;
  }
}

/** "we’re" is also valid Shift JIS. Text is Western if all but its ASCII is punctuation that touches a word. */
function isWestern(bytes: Uint8Array): boolean {
  return !/[^\0-\x7f]/.test(windows(bytes).replace(/(?<=[a-z.!?,]{2}|\bI)[’”…–—®™]|[‘“](?=[a-z]{3})/gi, ""));
}

/** A Japanese movie can hold a library script that was written in the West. */
function mostlyDecodes(text: string): boolean {
  const failed = text.match(/[\ufffd\uff61-\uff9f]/g)?.length ?? 0;
  const doubleByte = text.match(/[^\0-\x7f\ufffd\uff61-\uff9f]/g)?.length ?? 0;
  return doubleByte > failed || /[\uff61-\uff9f]{3}/.test(text.replace(/(.)\1+/g, "$1"));
}

/** Reads lines such as `Mac: => Win: 128=>196 129=>197`. */
function macToWindows(fontMap: string): Map<number, number> {
  const lines = fontMap.match(/^\s*Mac:\s*=>\s*Win:[\d =>\t]+/gim) ?? [];
  const pairs = [...lines.join(" ").matchAll(/(\d+)\s*=>\s*(\d+)/g)];
  return new Map(pairs.map(([, from, to]) => [Number(from), Number(to)]));
}
