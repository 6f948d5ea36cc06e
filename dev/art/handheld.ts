import type { VectorLayer } from "../../runtime/members/vector-shape/schema.ts";
import { CastFolder } from "./cast-folder.ts";
import { type Box, downward, glint, inset, outward, recess, shade, sheen } from "./handheld-layers.ts";
import { DIGIT_HEIGHT, DIGIT_WIDTH, digitLayers } from "./seven-segments.ts";

/** Corners are concentric: each part's radius is its holder's, less the gap between them. */
const CASE_RADIUS = 46;
const CASE_MARGIN = 20;
const PART_RADIUS = CASE_RADIUS - CASE_MARGIN;
const PART_MARGIN = 10;
const INNER_RADIUS = PART_RADIUS - PART_MARGIN;
const CASE: Box = [0, 0, 332, 494];
const PART_WIDTH = CASE[2] - 2 * CASE_MARGIN;

/** Each lens from dark to white-hot, and the emblem that tells it from the others without colour. */
const LENSES = {
  green: { colors: ["#062b17", "#14683c", "#12c060", "#5cf59c", "#eafff0"], emblem: "M30 21l9 16h-18z" },
  amber: { colors: ["#3a2202", "#8a5608", "#ffa30a", "#ffd24d", "#fffbe0"], emblem: "M22.5 22.5h15v15h-15z" },
  red: {
    colors: ["#35070b", "#841a22", "#f02232", "#ff7468", "#ffece6"],
    emblem: "M21.5 30a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0Z",
  },
  blue: { colors: ["#08183f", "#1c4494", "#1f6ff5", "#6dbaff", "#ecf7ff"], emblem: "M30 20l10 10-10 10-10-10z" },
} as const;

type Lens = (typeof LENSES)[keyof typeof LENSES];

export function writeHandheldCast(): void {
  const cast = new CastFolder("handheld");
  const add = (
    name: string,
    width: number,
    height: number,
    layers: VectorLayer[],
    regPoint?: [number, number],
  ): unknown => cast.members.push({ name, type: "vectorShape", width, height, regPoint, layers });

  add("panel", CASE[2], CASE[3], panel());
  add("lcd", PART_WIDTH, 136, lcd([0, 0, PART_WIDTH, 136]));
  add("digit blank", DIGIT_WIDTH, DIGIT_HEIGHT, digitLayers());
  for (let digit = 0; digit <= 9; digit++) add(`digit ${digit}`, DIGIT_WIDTH, DIGIT_HEIGHT, digitLayers(digit));
  for (const [color, lens] of Object.entries(LENSES)) {
    for (const lit of [false, true]) add(`${color} ${lit ? "on" : "off"}`, 60, 60, lamp(lens, 30, lit, true), [30, 30]);
  }
  add("state off", 18, 18, lamp(LENSES.green, 9, false, false), [9, 9]);
  for (const color of ["green", "amber", "red"] as const)
    add(`state ${color}`, 18, 18, lamp(LENSES[color], 9, true, false), [9, 9]);
  add("tray", PART_WIDTH, 96, [recess([0, 0, PART_WIDTH, 96], PART_RADIUS, "$tray")]);
  for (const held of [false, true]) {
    add(`key ${held ? "held" : "up"}`, 62, 76, key([0, 0, 62, 72], INNER_RADIUS, "$key", held));
    add(`primary ${held ? "held" : "up"}`, 124, 56, key([0, 0, 124, 52], PART_RADIUS, "$primary", held));
  }
  for (const on of [false, true]) add(`switch ${on ? "on" : "off"}`, 56, 44, slideSwitch(on));
  add("grille", 76, 50, grille(7, 5, 11));
  for (const name of ["Key", "Lamp", "Digit", "SoundSwitch", "KeyTwin"]) {
    cast.members.push({ name, type: "behavior", file: `${name.replace(/\B[A-Z]/g, "-$&").toLowerCase()}.ts` });
  }
  cast.finish();
}

function panel(): VectorLayer[] {
  const face = inset(CASE, 6);
  const onTheTable = { color: "#00000052", strength: "$relief" };
  return [
    {
      box: CASE,
      radius: CASE_RADIUS,
      fill: "$body",
      shadows: [
        { ...onTheTable, offset: [0, 9], blur: 13 },
        { ...onTheTable, offset: [0, 2], blur: 3 },
      ],
    },
    sheen(CASE, CASE_RADIUS),
    { box: CASE, radius: CASE_RADIUS, shadows: [shade(-5, 6, true), glint(2, 2), shade(0, 1.5, true)] },
    // A pale case keeps its edge on a pale page, however quiet the relief.
    { box: inset(CASE, 0.4), radius: CASE_RADIUS, stroke: "#00000030", strokeWidth: 0.8 },
    // The seam between the two halves of the moulding.
    {
      box: [face[0], face[1] + 0.8, face[2], face[3]],
      radius: CASE_RADIUS - 6,
      stroke: "$glint",
      strokeWidth: 0.7,
      opacity: 0.45,
    },
    { box: face, radius: CASE_RADIUS - 6, stroke: "$shade", strokeWidth: 0.7, opacity: 0.45 },
  ];
}

function lcd(box: Box): VectorLayer[] {
  const glass = inset(box, PART_MARGIN);
  return [
    recess(box, PART_RADIUS, downward(box, "#121316", "#25272d"), 2),
    {
      box: glass,
      radius: INNER_RADIUS,
      fill: "$lcd",
      shadows: [{ ...shade(3, 6, true), color: "#00000080" }, glint(0.8, 0.5, false)],
    },
    {
      box: glass,
      radius: INNER_RADIUS,
      opacity: "$relief",
      fill: {
        from: [40, 0],
        to: [150, 190],
        stops: [
          [0, "#ffffff22"],
          [0.42, "#ffffff0c"],
          [0.425, "#ffffff00"],
        ],
      },
    },
  ];
}

function lamp({ colors, emblem }: Lens, radius: number, lit: boolean, marked: boolean): VectorLayer[] {
  const [black, dim, deep, bright, white] = colors;
  const socket: Box = [0, 0, 2 * radius, 2 * radius];
  const lens = inset(socket, radius / 6);
  const gleam: Box = [radius * 0.48, radius * 0.27, radius * 1.04, radius * 0.62];
  const glow = [
    { color: deep, blur: radius * 0.75 },
    { color: bright, blur: radius * 0.25 },
  ];
  const fill = lit
    ? outward([radius, radius], radius * 0.9, white, bright, deep)
    : outward([radius, radius * 1.3], radius, dim, black);
  return [
    recess(socket, radius, "$tray", radius / 14),
    {
      box: lens,
      radius,
      fill,
      stroke: lit ? deep : "#00000099",
      strokeWidth: radius / 30,
      shadows: lit ? glow : [{ color: "#000000b0", offset: [0, radius / 12], blur: radius / 6, inset: true }],
    },
    ...(marked
      ? [
          {
            path: emblem,
            stroke: lit ? black : bright,
            strokeWidth: 2.4,
            ...(lit && { fill: black }),
            opacity: lit ? 0.78 : 0.85,
          },
        ]
      : []),
    { box: gleam, radius, fill: downward(gleam, lit ? "#ffffff90" : "#ffffff55", "#ffffff00"), opacity: "$relief" },
  ];
}

function key(box: Box, radius: number, fill: string, held: boolean): VectorLayer[] {
  const side: Box = [0, held ? 1 : 4, box[2], box[3]];
  const dish = inset(box, 5);
  return [
    { box: side, radius, fill, shadows: [held ? shade(0.5, 1.5) : shade(2.5, 4.5)] },
    { box: side, radius, fill: "#00000048" },
    { box, radius, fill, shadows: held ? [shade(2, 5, true)] : [glint(1.4, 1), shade(-1, 2, true)] },
    held ? { box, radius, fill: "#0000001c" } : sheen(box, radius),
    sheen(dish, radius - 5, "#00000012", "#ffffff16"),
  ];
}

/** It is taller than it looks, to be easy to hit with a finger. */
function slideSwitch(on: boolean): VectorLayer[] {
  const left = on ? 29 : 3;
  const knob: Box = [left, 10, 24, 24];
  return [
    recess([0, 7, 56, 30], 15, "$tray", 2),
    {
      box: knob,
      radius: 12,
      fill: on ? "$primary" : "$key",
      stroke: "#00000030",
      strokeWidth: 0.6,
      shadows: [shade(1.5, 3), glint(1, 1)],
    },
    {
      path: [8, 12, 16].map((x) => `M${left + x} 18v8`).join(""),
      stroke: on ? "$primary-legend" : "$key-legend",
      strokeWidth: 1.2,
      opacity: 0.5,
    },
  ];
}

/** Holes in staggered rows. The corners are left out, to round it off. */
function grille(columns: number, rows: number, pitch: number): VectorLayer[] {
  const holes: string[] = [];
  for (let row = 0; row < rows; row++) {
    const short = row === 0 || row === rows - 1 ? 1 : 0;
    for (let column = short; column < columns - (row % 2) - short; column++) {
      holes.push(`M${2.4 + (column + (row % 2) / 2) * pitch} ${5 + row * 10}a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0`);
    }
  }
  return [{ path: holes.join(""), fill: "#0b0c0fd0", shadows: [glint(0.9, 0.4, false)] }];
}
