import { jsfxr, type Params, type Preset } from "jsfxr";
import { hashOf, xorshift } from "./xorshift.ts";

export const SAMPLE_RATE = 44_100;

const KINDS: Readonly<Record<string, Preset>> = {
  c: "pickupCoin",
  l: "laserShoot",
  e: "explosion",
  p: "powerUp",
  h: "hitHurt",
  j: "jump",
  s: "blipSelect",
};
/** sfxr's envelope stages last 100,000 samples times their square, so this holds an effect to about a second. */
const LONGEST_STAGE = 0.42;
const EFFECT_PEAK = 0.3;

/** A generator from 0 to 1. Its first few numbers barely differ between nearby seeds, so they are passed over. */
export function diceFor(name: string, seed: number): () => number {
  const random = xorshift(hashOf(`${name} ${seed}`));
  for (let skipped = 0; skipped < 16; skipped++) random();
  return () => Math.abs(random()) % 1;
}

/** jsfxr takes no generator, so `Math.random` is lent ours for the length of one synchronous call. */
export function synthesise(dice: () => number, design: (params: Params) => Params): number[] {
  const { random } = Math;
  Math.random = dice;
  try {
    const params = design(new jsfxr.Params());
    for (const stage of ["p_env_attack", "p_env_sustain", "p_env_decay"] as const) {
      params[stage] = Math.min(Math.abs(params[stage] ?? 0), LONGEST_STAGE);
    }
    return new jsfxr.SoundEffect(params).getRawBuffer().normalized;
  } finally {
    Math.random = random;
  }
}

/** Adds a sound into a mix. What runs past the end comes round to the start, so that a loop has no seam. */
export function mixInto(mix: Float32Array, sound: readonly number[], start = 0, gain = 1): void {
  for (let index = 0; index < sound.length; index++)
    (mix[(start + index) % mix.length] as number) += (sound[index] || 0) * gain;
}

export function normalised(mix: Float32Array, peak: number): Float32Array {
  const loudest = mix.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1e-3);
  return mix.map((sample) => (sample * peak) / loudest);
}

/** The first letter of the name picks the kind of sound, and the whole name with the seed picks the variation. */
export function soundEffect(name: string, voices: number, seed: number): Float32Array {
  const dice = diceFor(name, seed);
  const sounds = Array.from({ length: voices }, () =>
    synthesise(dice, (params) => params[KINDS[name.charAt(0)] ?? "random"]()),
  );
  const mix = new Float32Array(Math.max(1, ...sounds.map(({ length }) => length)));
  for (const sound of sounds) mixInto(mix, sound);
  return normalised(mix, EFFECT_PEAK);
}
