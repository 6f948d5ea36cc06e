import { blankWav, WAV_HEADER_SIZE } from "../../runtime/movie/wav.ts";

export interface Samples {
  rate: number;
  channels: number;
  /** 8, unsigned, or 16, signed with the high byte first. */
  bits: number;
  data: Uint8Array;
}

export function wavFile({ rate, channels, bits, data }: Samples): Uint8Array {
  const size = data.length - (data.length % ((channels * bits) / 8));
  const file = blankWav(size, rate, channels, bits);
  const swap = bits === 16 ? 1 : 0;
  for (let at = 0; at < size; at++) file[WAV_HEADER_SIZE + at] = data[at ^ swap] as number;
  return file;
}
