import { Bytes } from "../bytes.ts";
import { orSalvage } from "../import-error.ts";
import { damagedType, decodeMemberRecord } from "../members/record.ts";
import { decodeConfig } from "./config.ts";
import type { Survey } from "./survey.ts";

/**
 * The container library refuses a whole file for one damaged member. This yields the file with its damaged members
 * blanked, and then also without compiled scripts. Shockwave files are packed, and cannot be patched.
 */
export function* repairs(original: Uint8Array, { chunks, littleEndian }: Survey): Generator<Uint8Array> {
  const chunksOf = (data: Uint8Array, ...tags: string[]): Bytes[] =>
    [...chunks.values()].flatMap(({ tag, place }) =>
      place && tags.includes(tag) ? [new Bytes(data.subarray(place.start, place.start + place.length), "header")] : [],
    );

  // Read first, so that an unsupported version is named rather than called damage.
  const [config] = chunksOf(original, "DRCF", "VWCF").map((chunk) => decodeConfig(chunk));
  if (!config) return yield original;

  const data = new Uint8Array(original);
  for (const record of chunksOf(data, "CASt")) {
    const damaged = orSalvage(
      () => !decodeMemberRecord(record, config),
      () => true,
    );
    if (damaged) blank(record.data, config.version);
  }
  yield data;

  for (const keys of chunksOf(data, "KEY*")) {
    const table = new Bytes(keys.data, "index", littleEndian);
    for (let at = 20; at + 4 <= table.length; at += 12) {
      if (/^Lct[xX]$/.test(table.tag(at))) table.data.fill(0, at, at + 4);
    }
  }
  yield data;
}

function blank(record: Uint8Array, version: number): void {
  const empty = version < 5 ? [0, 1, 0, 0, 0, 0, damagedType] : [0, 0, 0, damagedType, 0, 0, 0, 0, 0, 0, 0, 0];
  record.set(empty.slice(0, record.length));
}
