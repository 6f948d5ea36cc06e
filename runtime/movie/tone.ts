import type { Tone } from "./vector-schema.ts";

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
  const size = samples.length * 2;
  const bytes = new Uint8Array(44 + size);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode("RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x02\0\x10\0data"));
  view.setUint32(4, 36 + size, true);
  view.setUint32(24, sampleRate, true);
  view.setUint32(28, sampleRate * 2, true);
  view.setUint32(40, size, true);
  for (let index = 0; index < samples.length; index++) {
    view.setInt16(44 + index * 2, Math.round(Math.max(-1, Math.min(samples[index] as number, 1)) * 0x7fff), true);
  }
  return bytes;
}
