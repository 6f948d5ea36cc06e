import { jsfxr } from "jsfxr";
import { diceFor, mixInto, normalised, SAMPLE_RATE, synthesise } from "./synthesis.ts";

/** Semitones of the minor pentatonic scale, in which no two notes clash. */
const SCALE = [0, 3, 5, 7, 10];
/** Where the bass may go, as degrees of that scale. */
const PROGRESSIONS = [
  [0, 0, 2, 3],
  [0, 4, 1, 3],
  [0, 1, 2, 1],
  [0, 3, 4, 2],
];
const BAR = 8;
const MUSIC_PEAK = 0.16;

/** Four bars that loop: a bass, a tune that repeats and varies one phrase, and a hi-hat. */
export function music(seed: number): Float32Array {
  const dice = diceFor("music", seed);
  const upTo = (limit: number): number => Math.floor(dice() * limit);
  const { SQUARE, SAWTOOTH, NOISE } = jsfxr.waveforms;
  const roots = PROGRESSIONS[upTo(PROGRESSIONS.length)] as number[];
  const beat = Math.round(SAMPLE_RATE * (0.17 + dice() * 0.05));
  const keyHertz = 98 * 2 ** (upTo(7) / 12);
  const mix = new Float32Array(beat * BAR * roots.length);

  const notes = new Map<string, number[]>();
  const play = (step: number, wave: number, degree: number, decay: number, gain: number): void => {
    const hertz = keyHertz * 2 ** (Math.floor(degree / SCALE.length) + (SCALE[degree % SCALE.length] as number) / 12);
    // sfxr's frequency is the square root of a share of eight times the sample rate.
    const settings = {
      wave_type: wave,
      p_base_freq: Math.sqrt(hertz / 3528),
      p_env_sustain: decay / 3,
      p_env_decay: decay,
      p_lpf_freq: 0.55,
    };
    const note = notes.get(`${wave} ${degree}`) ?? synthesise(dice, (params) => Object.assign(params, settings));
    notes.set(`${wave} ${degree}`, note);
    mixInto(mix, note, step * beat, gain);
  };

  const phrase = Array.from({ length: BAR }, (_, step) => (step === 0 || dice() < 0.6 ? upTo(5) : undefined));
  const bass = Array.from({ length: BAR }, (_, step) => step % 4 === 0 || dice() < 0.35);
  for (const [bar, root] of roots.entries()) {
    for (let step = 0; step < BAR; step++) {
      const at = bar * BAR + step;
      const degree = bar % 2 === 1 && step > 4 ? upTo(6) : phrase[step];
      if (bass[step]) play(at, SAWTOOTH, root, 0.3, 1);
      if (degree !== undefined) play(at, SQUARE, 5 + root + degree, 0.27, 0.4);
      if (step % 2 === 1) play(at, NOISE, 24, 0.11, 0.3);
    }
  }
  return normalised(mix, MUSIC_PEAK);
}
