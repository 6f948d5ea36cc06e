import type { Player, TraceEvent } from "exitframe";
import type { Level } from "../../../runtime/player/trace.ts";
import type { Step } from "./run.ts";

export interface Handling {
  readonly level: Level;
  readonly script: string;
  /** The message, in a row that folds several. */
  readonly message: string;
}

export interface Row {
  /** A `loop` stands for all the repeats of a frame in which nothing changed. */
  readonly kind: "message" | "loop" | "note";
  readonly step: Step;
  readonly frame: number;
  readonly title: string;
  readonly channel?: number;
  /** How many handlers it was sent from inside. */
  readonly depth: number;
  readonly handlers: Handling[];
  readonly effects: string[];
  repeats: number;
}

export const logLimits = { rows: 1000, perRow: 8, characters: 200 } as const;

/** What the player sends on every turn of a frame. */
const routine = new Set(["prepareFrame", "enterFrame", "exitFrame", "idle", "stepFrame", "stepMovie", "mouseWithin"]);

/** Copied, because a slice of a long string would keep the whole of it alive. */
export function clipped(text: string, length: number = logLimits.characters): string {
  return text.length > length ? [...text.slice(0, length), "…"].join("") : text;
}

function effectOf(event: TraceEvent): string | undefined {
  switch (event.kind) {
    case "frame":
      return `goes to frame ${event.frame}${event.marker ? ` "${event.marker}"` : ""}`;
    case "member":
      return `sprite ${event.channel} shows "${event.member}"`;
    case "sound":
      return `plays "${event.member}"`;
    case "text":
      return `"${event.member}" reads "${event.text}"`;
    case "movie":
      return `goes to movie "${event.name}"`;
    case "stop":
      return "the movie stops";
    default:
      return "text" in event ? `${event.kind} ${event.text}` : undefined;
  }
}

/** The latest messages of a run, with who handled each and what came of it. */
export class MessageLog {
  readonly rows: Row[] = [];
  /** The latest message at each depth. A routine one is listed only once something comes of it. */
  readonly #open: { row: Row; isListed: boolean }[] = [];

  /** Only the open rows and the last can still change, so the two logs share the rest. */
  copy(): MessageLog {
    const changing = [...Array.from(this.#open, (open) => open?.row), this.rows.at(-1)];
    const copies = new Map(changing.map((row) => [row, row && structuredClone(row)]));
    const copy = new MessageLog();
    copy.rows.push(...this.rows.map((row) => copies.get(row) ?? row));
    for (const [depth, open] of this.#open.entries()) {
      if (open) copy.#open[depth] = { ...open, row: copies.get(open.row) as Row };
    }
    return copy;
  }

  add(event: TraceEvent, step: Step, player: Player): void {
    if (event.kind === "message") {
      const { message: title, channel, depth, frame } = event;
      const row: Row = {
        kind: "message",
        step,
        frame,
        title: clipped(title),
        channel,
        depth,
        handlers: [],
        effects: [],
        repeats: 1,
      };
      this.#open.length = depth;
      this.#open[depth] = { row, isListed: false };
      if (!routine.has(title)) this.#list(depth);
      else if (title === "exitFrame") this.#loopRow(event, step).repeats += 1;
    } else if (event.kind === "event") {
      const open = this.#open[event.depth];
      const handling = { level: event.level, script: clipped(event.script ?? ""), message: event.event };
      if (open) note(open.row, handling);
      if (open && !open.isListed) note(this.#loopRow(event, step), handling);
    } else {
      this.#addEffect(event, step, player.messages.active?.depth);
    }
  }

  #addEffect(event: TraceEvent, step: Step, depth: number | undefined): void {
    const effect = effectOf(event);
    if (effect === undefined) return;
    let row = depth === undefined ? undefined : this.#open[depth]?.row;
    if (row) this.#list(depth ?? 0);
    else row = this.#rowOf("note", event, step);
    if (row.effects.length < logLimits.perRow) row.effects.push(clipped(effect));
    else row.effects[logLimits.perRow - 1] = "and more";
  }

  /** Lists a message, after those that it was sent from. */
  #list(depth: number): void {
    for (const open of this.#open.slice(0, depth + 1)) {
      if (!open || open.isListed) continue;
      open.isListed = true;
      // It was counted as a quiet repeat until now.
      const last = this.rows.at(-1);
      if (last?.kind === "loop" && open.row.title === "exitFrame") last.repeats -= 1;
      if (last?.kind === "loop" && last.repeats <= 0) this.rows.pop();
      this.#push(open.row);
    }
  }

  #loopRow(event: TraceEvent, step: Step): Row {
    return this.#rowOf("loop", event, step);
  }

  #rowOf(kind: "loop" | "note", { frame }: TraceEvent, step: Step): Row {
    const last = this.rows.at(-1);
    if (last?.kind === kind && last.frame === frame && (kind === "loop" || last.step.t === step.t)) return last;
    const title = kind === "loop" ? `frame ${frame} repeats` : "the player";
    return this.#push({ kind, step, frame, title, depth: 0, handlers: [], effects: [], repeats: 0 });
  }

  #push(row: Row): Row {
    if (this.rows.push(row) > logLimits.rows) this.rows.splice(0, logLimits.rows / 10);
    return row;
  }
}

function note({ handlers }: Row, handling: Handling): void {
  const isKnown = handlers.some(({ script, message }) => script === handling.script && message === handling.message);
  if (!isKnown && handlers.length < logLimits.perRow) handlers.push(handling);
}

export const pathLevels = ["sprite", "member", "frame", "movie"] as const;

const movieEvents = /^(prepare|start|stop|step)Movie$|^timeOut$/;

/** What became of a message at each level of the path. */
export function pathOf({ title, channel, handlers }: Row): ("handled" | "passed" | "unreached")[] {
  const handled = pathLevels.map((level) => handlers.some((handling) => handling.level === level));
  if (handlers.some(({ level }) => level === "object")) return pathLevels.map(() => "unreached");
  const isDirect = /^(begin|end)Sprite$/.test(title);
  const isBroadcast = channel === undefined && !/^(mouse|key|right|idle)/.test(title);
  const first = movieEvents.test(title) ? 3 : channel || isBroadcast ? 0 : 2;
  const last = isBroadcast
    ? handled[2] && !handled[3]
      ? 2
      : 3
    : handled.includes(true)
      ? handled.lastIndexOf(true)
      : 3;
  return handled.map((isHandled, index) => {
    if (isHandled) return "handled";
    const isSkipped = isDirect ? index !== first || handled.includes(true) : isBroadcast && index === 1;
    return index >= first && index <= last && !isSkipped ? "passed" : "unreached";
  });
}
