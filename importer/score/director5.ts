import { cycleAt, earlyTempo, type FrameLayout, memberAt, placeAt } from "./cells.ts";

export const director5: FrameLayout = {
  effectsSize: () => 48,

  effects: (frame) => ({
    script: memberAt(frame, 0),
    sounds: [memberAt(frame, 4), memberAt(frame, 8)],
    transition: memberAt(frame, 12),
    tempo: earlyTempo(frame.u8(21)),
    palette: memberAt(frame, 24),
    cycle: cycleAt(frame, { rate: 28, flags: 29, colors: 30, times: 34 }),
  }),

  sprite: (record) => ({
    inkFlags: record.u8(1),
    member: memberAt(record, 2),
    script: memberAt(record, 6),
    foreColor: record.u8(10),
    backColor: record.u8(11),
    ...placeAt(record, 12),
    colorFlags: record.u8(20),
    transparency: record.u8(21),
    lineFlags: record.u8(22),
  }),
};
