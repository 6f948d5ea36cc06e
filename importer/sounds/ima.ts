/** IMA ADPCM, which keeps four bits of the difference between one sample and the next. */
import type { Bytes } from "../bytes.ts";

const STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
  130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
  1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
  7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const MAC_PACKET = { bytes: 34, samples: 64 };

/** Gives a function from each code to its sample. */
function decoder(first: number, firstStep: number): (code: number) => number {
  let [sample, index] = [first, Math.min(firstStep, STEPS.length - 1)];
  return (code) => {
    const step = STEPS[index] as number;
    const change = (step >> 3) + (code & 4 ? step : 0) + (code & 2 ? step >> 1 : 0) + (code & 1 ? step >> 2 : 0);
    sample = Math.max(-32_768, Math.min(sample + (code & 8 ? -change : change), 32_767));
    index = Math.max(0, Math.min(index + (code & 4 ? ((code & 3) + 1) * 2 : -1), STEPS.length - 1));
    return sample;
  };
}

/** Apple's form, "ima4": the channels take turns, a packet each. */
export function decodeMacIma(packets: Bytes, channels: number): Int16Array {
  const count = Math.floor(packets.length / MAC_PACKET.bytes / channels) * channels;
  const samples = new Int16Array(count * MAC_PACKET.samples);
  for (let packet = 0; packet < count; packet++) {
    const at = packet * MAC_PACKET.bytes;
    const start = (packet - (packet % channels)) * MAC_PACKET.samples + (packet % channels);
    // A packet keeps only the top nine bits of the sample before it, so the last packet knows it better.
    const [rough, exact = 0] = [packets.i16(at) & ~127, samples[start - channels]];
    const next = decoder(Math.abs(exact - rough) < 128 ? exact : rough, packets.u16(at) & 127);
    for (let index = 0; index < MAC_PACKET.samples; index++) {
      samples[start + index * channels] = next((packets.u8(at + 2 + (index >> 1)) >> (index & 1 ? 4 : 0)) & 15);
    }
  }
  return samples;
}

/** The form in WAV files: a block starts with each channel's first sample, and they then take turns, four bytes each. */
export function decodeWavIma(blocks: Bytes, channels: number, blockSize: number): Int16Array {
  const samples = new Int16Array(blocks.length * 2);
  let length = 0;
  for (let at = 0; at + 4 * channels <= blocks.length; at += blockSize) {
    const codes = (Math.floor(Math.min(blockSize, blocks.length - at) / (4 * channels)) - 1) * 8;
    for (let channel = 0; channel < channels; channel++) {
      const header = at + channel * 4;
      const next = decoder(blocks.i16(header), blocks.u8(header + 2));
      samples[length + channel] = blocks.i16(header);
      for (let index = 0; index < codes; index++) {
        const byte = blocks.u8(header + ((index >> 3) + 1) * 4 * channels + ((index & 7) >> 1));
        samples[length + (index + 1) * channels + channel] = next((byte >> (index & 1 ? 4 : 0)) & 15);
      }
    }
    length += (codes + 1) * channels;
  }
  return samples.subarray(0, length);
}
