import { cycleAt, earlyTempo, type FrameLayout, type MemberId, placeAt } from "./cells.ts";

const inOnlyCast = (number: number): MemberId => ({ castLib: 1, number });

export const director4: FrameLayout = {
  effectsSize: () => 40,

  effects: (frame) => ({
    script: inOnlyCast(frame.u16(16)),
    tempo: earlyTempo(frame.u8(4)),
    sounds: [inOnlyCast(frame.u16(6)), inOnlyCast(frame.u16(8))],
    transition: {
      transitionType: frame.u8(5),
      duration: (frame.u8(2) & 0x7f) * 250,
      chunkSize: frame.u8(3),
      changeArea: frame.u8(2) > 0x7f,
    },
    palette: inOnlyCast(frame.i16(20)),
    cycle: cycleAt(frame, { colors: 22, flags: 24, rate: 25, times: 28 }),
  }),

  sprite: (record) => ({
    foreColor: record.u8(2),
    backColor: record.u8(3),
    lineFlags: record.u8(4),
    inkFlags: record.u8(5),
    member: inOnlyCast(record.u8(1) ? record.u16(6) : 0),
    ...placeAt(record, 8),
    script: inOnlyCast(record.u16(16)),
    colorFlags: record.u8(18),
    transparency: record.u8(19),
  }),
};
