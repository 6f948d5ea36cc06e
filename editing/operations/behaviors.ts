import type { AttachedBehavior, MemberReference, MovieData } from "../../runtime/movie/data.ts";
import { scriptOf } from "../../runtime/player/scripts/scripts.ts";
import { CastIndex, isScript, type Slot } from "../cast-index.ts";
import { type Change, type Edit, EditError, insertions } from "../edit.ts";
import { type Cell, ScoreIndex, titleOfLane } from "../score-index.ts";
import { addScript, type NewScript } from "./members.ts";
import { spanInsertion, titleOfAll } from "./spans.ts";

export type Parameters = Extract<AttachedBehavior, { script: unknown }>["parameters"];

export function parametersOf(attached: AttachedBehavior): Parameters {
  return typeof attached === "object" && "parameters" in attached ? attached.parameters : {};
}

/** An empty cell of the script channel gets a span of that one frame. */
function attachments(data: MovieData, cells: readonly Cell[], script: MemberReference): Change[] {
  const index = ScoreIndex.of(data);
  if (cells.some(({ isSound }) => isSound)) throw new EditError("A sound channel has no behaviours.");
  const empty = cells.find((cell) => cell.channel === 0 && !index.at(cell));
  if (empty) return spanInsertion(data, empty, { channel: 0, frames: [empty.frame, empty.frame], behaviors: [script] });
  return index.getAll(cells).flatMap(({ span, path }) => insertions([...path, "behaviors"], span.behaviors, [script]));
}

export function attachBehavior(data: MovieData, cells: readonly Cell[], slot: Slot): Edit {
  const cast = CastIndex.of(data);
  const { title, data: member } = cast.get(slot);
  if (!isScript(member)) throw new EditError(`"${title}" is a ${member.type}, not a behaviour.`);
  return {
    label: `attach "${title}" to ${titleOfAll(cells)}`,
    changes: attachments(data, cells, cast.referenceTo(slot)),
  };
}

/** Adds a behaviour to the cast and attaches it, in one step. */
export function attachNewBehavior(data: MovieData, cells: readonly Cell[], script: NewScript): Edit {
  const name = script.name.trim();
  if (!name) throw new EditError("Give the behaviour a name.");
  const { changes, files } = addScript(data, "behavior", script);
  return {
    label: `attach "${name}" to ${titleOfAll(cells)}`,
    changes: [...changes, ...attachments(data, cells, name)],
    files,
  };
}

/** `position` counts a span's behaviours from 0. */
function attachedAt(data: MovieData, cell: Cell, position: number) {
  const { span, path } = ScoreIndex.of(data).get(cell);
  const { behaviors = [] } = span;
  const attached = behaviors[position];
  if (attached === undefined) throw new EditError(`That behaviour is no longer on ${titleOfLane(cell)}.`);
  return { behaviors, attached, path, title: CastIndex.of(data).titleOf(scriptOf(attached)) };
}

/** A frame script's span goes with its last behaviour. */
export function detachBehavior(data: MovieData, cell: Cell, position: number): Edit {
  const { behaviors, path, title } = attachedAt(data, cell, position);
  const inSpan = behaviors.length > 1 ? ["behaviors", position] : cell.channel > 0 ? ["behaviors"] : [];
  return { label: `take "${title}" off ${titleOfLane(cell)}`, changes: [{ path: [...path, ...inSpan] }] };
}

/** A sprite's behaviours get each message in their order. */
export function raiseBehavior(data: MovieData, cell: Cell, position: number): Edit {
  const { attached, path, title } = attachedAt(data, cell, position);
  if (position === 0) throw new EditError(`"${title}" is first already.`);
  return {
    label: `move "${title}" up`,
    changes: [
      { path: [...path, "behaviors", position - 1], value: attached, inserts: true },
      { path: [...path, "behaviors", position] },
    ],
  };
}

/** With no value, the property goes back to its default. */
export function setParameter(
  data: MovieData,
  cell: Cell,
  position: number,
  name: string,
  value: Parameters[string] | undefined,
): Edit {
  const { attached, path, title } = attachedAt(data, cell, position);
  const old = parametersOf(attached);
  const key = Object.keys(old).find((each) => each.toLowerCase() === name.toLowerCase()) ?? name;
  const parameters = { ...old, [key]: value };
  const script = scriptOf(attached);
  const hasAny = Object.values(parameters).some((each) => each !== undefined);
  return {
    label: `set ${name} of "${title}"`,
    changes: [{ path: [...path, "behaviors", position], value: hasAny ? { script, parameters } : script }],
  };
}
