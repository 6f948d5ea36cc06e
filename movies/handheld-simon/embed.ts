import type { Theme } from "exitframe";
import { movieFrom } from "exitframe/unstable";
import { mount, type Stage } from "exitframe/web";
import { type Finish, finishes, themeOf, type Volume, volumes } from "./looks.ts";
import source from "./movie.json?movie";

export type { Finish, Volume };

export interface HandheldOptions {
  /** Where the switch starts, until the visitor moves it. By default, on. */
  readonly sound?: boolean;
  /** What a screen reader calls the case. By default, "Simon". */
  readonly label?: string;
  /** By default, "aluminium". The CSS custom property `--simon-finish` outranks it. */
  readonly finish?: Finish;
  /** How deep the case looks. By default, "tactile". The CSS custom property `--simon-volume` outranks it. */
  readonly relief?: Volume;
  /** Another name for `relief`. It has nothing to do with sound. */
  readonly volume?: Volume;
  /** Single tokens, over those of the finish and the volume. `--simon-TOKEN` outranks each. */
  readonly tokens?: Theme;
  /** "page" also gives it the keys while nothing has the focus. It is read once, when mounting. */
  readonly keys?: "focus" | "page";
}

export interface Handheld {
  /** Changes the options that it is given, and leaves the others. A game goes on. */
  update(options: HandheldOptions): void;
  focus(): void;
  /** @internal */
  readonly stage: Stage;
  destroy(): void;
}

/** Puts the handheld in an element, as large as fits. It takes keys while it has the focus. */
export function mountHandheldSimon(container: Element | ShadowRoot, options: HandheldOptions = {}): Handheld {
  let current = checked(options);
  const theme = (style: CSSStyleDeclaration): Theme => {
    const finish = nameIn(finishes, style.getPropertyValue("--simon-finish")) ?? nameIn(finishes, current.finish);
    const volume =
      nameIn(volumes, style.getPropertyValue("--simon-volume")) ?? nameIn(volumes, current.relief ?? current.volume);
    return { ...themeOf(finish ?? "aluminium", volume ?? "tactile"), ...current.tokens };
  };
  const stage = mount(container, movieFrom(source), {
    theme,
    themePrefix: "simon",
    storageName: "handheld-simon",
    keys: options.keys,
  });
  const update = (changes: HandheldOptions): void => {
    current = { ...current, ...checked(changes) };
    stage.label = current.label || "Simon";
    stage.setParam("sound", current.sound === false ? "off" : "on");
  };
  update(options);
  return { stage, update, focus: () => stage.focus(), destroy: stage.destroy };
}

function nameIn<T extends object>(table: T, written = ""): keyof T | undefined {
  const name = written.trim().replaceAll(/["']/g, "").toLowerCase();
  return Object.hasOwn(table, name) ? (name as keyof T) : undefined;
}

function checked(options: HandheldOptions): HandheldOptions {
  for (const [kind, table] of [
    ["finish", finishes],
    ["relief", volumes],
    ["volume", volumes],
  ] as const) {
    const name = options[kind];
    if (name === undefined || nameIn(table, name)) continue;
    throw new RangeError(`There is no ${kind} "${name}". Choose from ${Object.keys(table).join(", ")}.`);
  }
  return options;
}
