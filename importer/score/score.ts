import type {
  AttachedBehavior,
  MemberReference,
  MovieData,
  SoundSpan,
  Span,
  Transition,
} from "../../runtime/movie/data.ts";
import { limits } from "../../runtime/movie/limits.ts";
import type { Bytes } from "../bytes.ts";
import type { Config } from "../container/config.ts";
import { orSalvage } from "../import-error.ts";
import type { EffectCells, MemberId, ScriptCell } from "./cells.ts";
import { ScoreDetails } from "./details.ts";
import { director4 } from "./director4.ts";
import { director5 } from "./director5.ts";
import { director6 } from "./director6.ts";
import { decodeFrames } from "./frames.ts";
import { type Change, spanAppearance, spanIdentity } from "./spans.ts";

/** What a score needs to know of the casts. */
export interface ScoreContext {
  config: Config;
  /** How movie.json names a member. There is none for a member that has been deleted. */
  reference(id: MemberId): MemberReference | undefined;
  paletteReference(id: MemberId): MemberReference | undefined;
  typeOf(id: MemberId): string;
  /** Whether a script can put another cast in the member's library. */
  isSwappable(id: MemberId): boolean;
  /** The same, for a sprite. It keeps its place in the cast when its member is gone, and `memberNum` counts from there. */
  slotReference(id: MemberId): MemberReference | undefined;
  transition(id: MemberId): Transition | undefined;
  /** Adds a line to the import report. */
  note(message: string): void;
}

type Score = Required<Pick<MovieData, "frames" | "score" | "tempos" | "sounds" | "transitions" | "paletteChanges">>;

/** Consecutive frames in which a channel holds the same thing. */
interface Stretch<T> {
  channel: number;
  identity: string;
  frames: [number, number];
  contents: T[];
}

class Stretches<T> {
  readonly #all: Stretch<T>[] = [];
  readonly #open = new Map<number, Stretch<T>>();

  /** Says what a channel holds from `frame` on. An empty identity means nothing. */
  put(channel: number, frame: number, identity: string, content: T): void {
    const open = this.#open.get(channel);
    if (open?.identity === identity) return void open.contents.push(content);
    if (open) open.frames[1] = frame - 1;
    this.#open.delete(channel);
    if (!identity) return;
    const stretch: Stretch<T> = { channel, identity, frames: [frame, frame], contents: [content] };
    this.#open.set(channel, stretch);
    this.#all.push(stretch);
  }

  finish(lastFrame: number): Stretch<T>[] {
    for (const open of this.#open.values()) open.frames[1] = lastFrame;
    return this.#all.sort((a, b) => a.frames[0] - b.frames[0] || a.channel - b.channel);
  }
}

/** A movie's score or a film loop's. Sprites are placed from `origin`. */
/** The number of sprite channels that the movie was set to have. Before Director 7 it could not be set. */
export function decodeLastChannel(chunk: Bytes, { version, decode }: ScoreContext["config"]): number | undefined {
  if (version < 7) return version < 6 ? 48 : 120;
  return Math.min(new ScoreDetails(chunk, decode).frames.u16(18), limits.channels) || undefined;
}

export function decodeScore(chunk: Bytes, context: ScoreContext, origin: readonly [number, number] = [0, 0]): Score {
  const { version, decode } = context.config;
  const details = version >= 6 ? new ScoreDetails(chunk, decode) : undefined;
  const layout = details ? director6 : version >= 5 ? director5 : director4;
  const result: Score = { frames: 1, score: [], tempos: [], sounds: [], transitions: [], paletteChanges: [] };
  const sprites = new Stretches<Change>();
  const frameScripts = new Stretches<ScriptCell>();
  const sounds = new Stretches<MemberId>();
  const identify = (id?: MemberId): string => (id?.number ? `${id.castLib}:${id.number}` : "");

  for (const { number: frame, effects, changed } of decodeFrames(details?.frames ?? chunk, layout)) {
    result.frames = frame;
    for (const [channel, cell] of changed) {
      sprites.put(channel, frame, cell.member.number ? spanIdentity(cell) : "", { frame, cell });
    }
    frameScripts.put(0, frame, effects.details ? String(effects.details) : identify(effects.script), effects);
    for (const [index, sound] of effects.sounds.entries()) sounds.put(index + 1, frame, identify(sound), sound);
    addEffects(result, frame, effects, context);
  }

  const scripting = (cell: ScriptCell): Pick<Span, "name" | "behaviors"> => decodeScripting(cell, details, context);
  for (const { frames, contents } of frameScripts.finish(result.frames)) {
    const { behaviors } = scripting(contents[0] as ScriptCell);
    if (behaviors) result.score.push({ channel: 0, frames, behaviors });
  }
  for (const { channel, frames, contents } of sprites.finish(result.frames)) {
    const { keyFrames, ...appearance } = spanAppearance(contents, context, origin);
    result.score.push({ channel, frames, ...appearance, ...scripting((contents[0] as Change).cell), keyFrames });
  }
  result.sounds = sounds.finish(result.frames).flatMap(({ channel, frames, contents }): SoundSpan[] => {
    const member = context.reference(contents[0] as MemberId);
    return member === undefined ? [] : [{ channel, frames, member }];
  });
  return result;
}

function addEffects(score: Score, frame: number, effects: EffectCells, context: ScoreContext): void {
  const { tempo } = effects;
  if (tempo) score.tempos.push({ frame, ...tempo });
  const transition = "castLib" in effects.transition ? context.transition(effects.transition) : effects.transition;
  if (transition?.transitionType) score.transitions.push({ frame, ...transition });
  const palette = effects.palette.number ? context.paletteReference(effects.palette) : undefined;
  const last = score.paletteChanges.at(-1);
  if (palette === undefined) return;
  const isSame = String(palette) === String(last?.palette);
  if (!effects.cycle) {
    if (!isSame) score.paletteChanges.push({ frame, palette });
    return;
  }
  const { isSpanned, colors, ...held } = effects.cycle;
  const goesOn = isSpanned && isSame && last?.cycle?.lastFrame === frame - 1 && `${last.cycle.colors}` === `${colors}`;
  if (goesOn && last.cycle) last.cycle.lastFrame = frame;
  else score.paletteChanges.push({ frame, palette, cycle: { colors, ...(isSpanned ? { lastFrame: frame } : held) } });
}

function decodeScripting(
  cell: ScriptCell,
  details: ScoreDetails | undefined,
  context: ScoreContext,
): Pick<Span, "name" | "behaviors"> {
  const decode = (): Pick<Span, "name" | "behaviors"> => {
    const listed = details && cell.details ? details.behaviors(cell.details) : [];
    const attached = listed.length || !cell.script ? listed : [{ script: cell.script, parameters: undefined }];
    const behaviors = attached.flatMap(({ script: id, parameters }): AttachedBehavior[] => {
      const isScript = context.typeOf(id) === "script" || context.isSwappable(id);
      const script = isScript ? context.reference(id) : undefined;
      return script === undefined ? [] : [parameters ? { script, parameters } : script];
    });
    const name = details && cell.details && context.config.version >= 10 ? details.name(cell.details) : undefined;
    return { name, behaviors: behaviors.length ? behaviors : undefined };
  };
  return orSalvage(decode, () => {
    context.note("has a sprite whose list of behaviors is damaged; they are left off");
    return {};
  });
}
