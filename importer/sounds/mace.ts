/** MACE, the Macintosh's own compression. A byte holds three codes, of three, two and three bits. */
import type { Bytes } from "../bytes.ts";

/** Each code has a size at each of 128 loudnesses. Those grow by one ratio, so the sizes at the first are enough. */
const GROWTH = 1.044_640_5;
const WIDE = { sizes: [37.62, 116.02, 206.27, 330.26], changes: [-13, 8, 76, 222] };
const NARROW = { sizes: [64.85, 216.3], changes: [-18, 140] };

const clip = (sample: number): number => Math.max(-32_768, Math.min(sample, 32_767));

class Voice {
  #loudness = 0;
  #level = 0;
  #feedback = 0;
  #last = 0;
  #beforeLast = 0;

  /** At 3 to 1, each code is a sample. */
  threeToOne(byte: number): number[] {
    return [byte & 7, (byte >> 3) & 3, byte >> 5].map((code, place) => {
      const sample = clip(this.#difference(code, place) + this.#level);
      this.#level = sample - (sample >> 3);
      return sample;
    });
  }

  /** At 6 to 1, each code is two samples, which are smoothed. */
  sixToOne(byte: number): number[] {
    return [byte >> 5, (byte >> 3) & 3, byte & 7].flatMap((code, place) => {
      const difference = this.#difference(code, place);
      this.#feedback = clip(this.#feedback + ((this.#last ^ difference) >= 0 ? 506 : -314));
      const sample = clip(difference + this.#level);
      this.#level = (sample * this.#feedback) >> 15;
      const [older, old, half] = [this.#beforeLast, this.#last, sample >> 1];
      [this.#beforeLast, this.#last] = [old, half];
      return [old + older - ((older - half) >> 2), old + half + ((older - half) >> 2)].map(clip);
    });
  }

  /** The upper half of the codes mirrors the lower, and is negative. */
  #difference(code: number, place: number): number {
    const { sizes, changes } = place === 1 ? NARROW : WIDE;
    const rank = code < sizes.length ? code : 2 * sizes.length - 1 - code;
    const size = clip(Math.floor((sizes[rank] as number) * GROWTH ** ((this.#loudness >> 4) & 127)));
    this.#loudness = Math.max(0, this.#loudness + (changes[rank] as number) - (this.#loudness >> 5));
    return code === rank ? size : -1 - size;
  }
}

/** The channels take turns, six samples each. */
export function decodeMace(packets: Bytes, channels: number, ratio: 3 | 6): Int16Array {
  const packetSize = 6 / ratio;
  const turns = Math.floor(packets.length / packetSize / channels);
  const samples = new Int16Array(turns * channels * 6);
  for (let channel = 0; channel < channels; channel++) {
    const voice = new Voice();
    let to = channel;
    for (let turn = 0; turn < turns; turn++) {
      for (const byte of packets.slice((turn * channels + channel) * packetSize, packetSize).data) {
        for (const sample of ratio === 3 ? voice.threeToOne(byte) : voice.sixToOne(byte)) {
          samples[to] = sample;
          to += channels;
        }
      }
    }
  }
  return samples;
}
