declare module "jsfxr" {
  export type Preset =
    "pickupCoin" | "laserShoot" | "explosion" | "powerUp" | "hitHurt" | "jump" | "blipSelect" | "random";
  export type Params = Record<Preset, () => Params> & Record<`p_${string}` | "wave_type", number>;
  export const jsfxr: {
    Params: new () => Params;
    SoundEffect: new (params: Params) => { getRawBuffer(): { normalized: number[] } };
    waveforms: Record<"SQUARE" | "SAWTOOTH" | "SINE" | "NOISE", number>;
  };
}
