import type { Stage } from "exitframe/web";
import { Stored } from "../../../runtime/web/stored.ts";

/** What a visitor has chosen. It holds for all the movies of a host. */
export interface Settings {
  readonly muted?: boolean;
  readonly scaling?: Stage["scaling"];
  /** By default, the pad is shown on a touch screen. */
  readonly pad?: boolean;
}

export const SCALINGS = { auto: "Automatic", sharp: "Sharp", smooth: "Smooth" } as const;

function isSettings(value: unknown): value is Settings {
  return value instanceof Object && Object.hasOwn(SCALINGS, (value as Settings).scaling ?? "auto");
}

export const keptSettings = new Stored("player:settings", 1, isSettings);
