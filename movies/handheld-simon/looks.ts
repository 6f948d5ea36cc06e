import type { Theme } from "exitframe";

const PALE = { glint: "#ffffffe6", shade: "#1c1a2066" };
const MIDDLE = { glint: "#ffffff8c", shade: "#14101880" };
const DARK = { glint: "#ffffff40", shade: "#000000b3" };

const GREY_LCD = { lcd: "#b9c4ae", "lcd-ink": "#1a2118" };
const GREEN_LCD = { lcd: "#b3c58a", "lcd-ink": "#1b260c" };
const ICE_LCD = { lcd: "#bcd6dc", "lcd-ink": "#10252e" };
const AMBER_BACKLIGHT = { lcd: "#1f1504", "lcd-ink": "#ffc14d" };
const AQUA_BACKLIGHT = { lcd: "#06191d", "lcd-ink": "#7fecdf" };

type Surface = readonly [color: string, legend: string];

function finish(light: Theme, lcd: Theme, body: Surface, tray: string, key: Surface, primary: Surface): Theme {
  return {
    ...light,
    ...lcd,
    body: body[0],
    legend: body[1],
    tray,
    key: key[0],
    "key-legend": key[1],
    primary: primary[0],
    "primary-legend": primary[1],
  };
}

/** What the case is made of. A test holds every legend to a contrast of 4.5 to 1. */
export const finishes = {
  aluminium: finish(PALE, GREY_LCD, ["#cfd2d7", "#30343b"], "#aaaeb6", ["#eceef1", "#2b2e35"], ["#ff7a33", "#2a1000"]),
  graphite: finish(
    DARK,
    AMBER_BACKLIGHT,
    ["#34363c", "#d5d7de"],
    "#1c1d21",
    ["#4a4d55", "#f4f5f8"],
    ["#f5b53d", "#261a00"],
  ),
  porcelain: finish(PALE, ICE_LCD, ["#f4f2ee", "#3c4350"], "#d5d3cf", ["#fdfdfc", "#27395e"], ["#24489c", "#ffffff"]),
  putty: finish(PALE, GREEN_LCD, ["#d9cfb8", "#453b2a"], "#b3a88e", ["#5c5347", "#faf4e6"], ["#a52f2c", "#ffffff"]),
  brass: finish(
    MIDDLE,
    AMBER_BACKLIGHT,
    ["#c9a75a", "#2e2206"],
    "#8f7230",
    ["#f0e2bb", "#3a2b08"],
    ["#33291a", "#f7e3ab"],
  ),
  tomato: finish(MIDDLE, GREY_LCD, ["#b52f25", "#ffffff"], "#7c1a14", ["#f6ecdf", "#5c140f"], ["#2a2424", "#fff4e8"]),
  marigold: finish(
    MIDDLE,
    GREEN_LCD,
    ["#f5bd2e", "#3a2900"],
    "#c48f12",
    ["#35332f", "#fff3cf"],
    ["#fbf6e9", "#3a2900"],
  ),
  pistachio: finish(PALE, GREEN_LCD, ["#b9d3ae", "#22391f"], "#8fae85", ["#f3f6ea", "#27401f"], ["#2f5c3b", "#ffffff"]),
  lagoon: finish(DARK, ICE_LCD, ["#11666c", "#f0fdfb"], "#09413f", ["#dff0ec", "#0b4044"], ["#ff9478", "#351007"]),
  midnight: finish(
    DARK,
    AQUA_BACKLIGHT,
    ["#1c2545", "#c9d3f5"],
    "#0e1328",
    ["#334070", "#f0f3ff"],
    ["#6fe0d2", "#052622"],
  ),
  damson: finish(
    DARK,
    AMBER_BACKLIGHT,
    ["#4d2a55", "#f1dcf3"],
    "#2d1633",
    ["#e6d7e8", "#3d1d45"],
    ["#f7a8c4", "#3d0c22"],
  ),
  blush: finish(PALE, GREY_LCD, ["#efc6c2", "#552328"], "#d19f9c", ["#fdf3f0", "#5d262c"], ["#8c2f45", "#ffffff"]),
} satisfies Record<string, Theme>;

/** How strongly the relief is drawn. */
export const volumes = {
  tactile: { relief: 1 },
  quiet: { relief: 0.4 },
} satisfies Record<string, Theme>;

export type Finish = keyof typeof finishes;
export type Volume = keyof typeof volumes;

export function themeOf(finish: Finish, volume: Volume): Theme {
  return { ...finishes[finish], ...volumes[volume] };
}
