import type { Tone } from "../members/sound/schema.ts";
import { blankWav, WAV_HEADER_SIZE } from "./wav.ts";

const SAMPLE_RATE = 44_100;
const ATTACK_SECONDS = 0.008;
const RELEASE_SECONDS = 0.06;
const PEAK = 0.5;

/** A tone as a WAV file. It rises from silence and falls to it, so neither end clicks. */
export function toneToWav({ frequency, ms, harmonics = [1], decay = 0 }: Tone): Uint8Array<ArrayBuffer> {
  const seconds = ms / 1000;
  const total = harmonics.reduce((sum, strength) => sum + Math.abs(strength), 0) || 1;
  const ramp = (share: number): number => (share >= 1 ? 1 : (1 - Math.cos(Math.PI * share)) / 2);
  const samples = Float32Array.from({ length: Math.round(seconds * SAMPLE_RATE) }, (_, index) => {
    const t = index / SAMPLE_RATE;
    const wave = harmonics.reduce(
      (sum, strength, n) => sum + strength * Math.sin(2 * Math.PI * frequency * (n + 1) * t),
      0,
    );
    return (
      (PEAK / total) * wave * Math.exp(-decay * t) * ramp(t / ATTACK_SECONDS) * ramp((seconds - t) / RELEASE_SECONDS)
    );
  });
  return monoWav(samples, SAMPLE_RATE);
}

/** Samples from -1 to 1, as a 16-bit WAV file. */
export function monoWav(samples: ArrayLike<number>, sampleRate: number): Uint8Array<ArrayBuffer> {
  const bytes = blankWav(samples.length * 2, sampleRate, 1, 16);
  const view = new DataView(bytes.buffer, WAV_HEADER_SIZE);
  for (let index = 0; index < samples.length; index++) {
    view.setInt16(index * 2, Math.round(Math.max(-1, Math.min(samples[index] as number, 1)) * 0x7fff), true);
  }
  return bytes;
}
