/** Director's own palettes, by the numbers that files and scripts know them by. */
const builtInNames = {
  [-1]: "systemMac",
  [-2]: "rainbow",
  [-3]: "grayscale",
  [-4]: "pastels",
  [-5]: "vivid",
  [-6]: "ntsc",
  [-7]: "metallic",
  [-8]: "web216",
  [-9]: "systemWin",
  [-101]: "systemWinDir4",
  [-102]: "systemWin",
} as const;

export type BuiltInPalette = (typeof builtInNames)[keyof typeof builtInNames];

export function builtInPaletteName(number: number): BuiltInPalette {
  return builtInNames[number as keyof typeof builtInNames] ?? "systemMac";
}

export function builtInPaletteNumber(name: string): number {
  return Number(
    Object.entries(builtInNames).findLast(([, each]) => each.toLowerCase() === name.toLowerCase())?.[0] ?? -1,
  );
}
