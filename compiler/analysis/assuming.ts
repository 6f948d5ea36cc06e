/** Gives a value of which little is proved the type that the evidence shows, to be checked as the movie plays. */
import type { Node } from "../resolve/tree.ts";
import type { Cell } from "./cell.ts";
import type { Inference } from "./inference.ts";
import { placesOf, siteOf, titleOf } from "./places.ts";
import { alikeIn, classesOf, classOf, isAny, Kind, sortsIn, type Type } from "./types.ts";

/** The type of what comes before a dot or an index that is a symbol, or that a loop goes through. */
export function objectTypeOf(inference: Inference, node: Node): Type {
  const type = inference.type(node);
  // With no fields' types to gain, a check at a dot would say no more than to look the name up.
  if (!inference.movie.evidence?.isFromPlay) return type;
  const seen = seenOf(inference, node, [], true);
  const isUseful = seen && classesOf(seen).length === 1 && classOf(seen) !== "LingoSymbol";
  return isUseful ? assume(inference, node, seen) : type;
}

/** Takes an object to be there, if play showed that it is. Call it once the node has its type. */
export function assumePresent({ movie, body }: Inference, node: Node): void {
  node.isPresent = classesOf(node.type).length > 0 && movie.presence?.holds(body.handler, node) === true;
}

/** Assumes that a value which is set at a computed index is a list, since an object's properties could all change. */
export function narrowToList(inference: Inference, node: Node): Type {
  const [place] = placesOf(inference.body.handler, node);
  const assumed = isAny(node.type) && node.kind !== "me" && inference.movie.evidence?.anyList(titleOf(node), place);
  return assumed ? assume(inference, node, assumed) : node.type;
}

/** Narrows a value on its way to a cell. */
export function narrowFor(
  inference: Inference,
  node: Node,
  cell: Cell,
  places: readonly string[] = [],
  title?: string,
): void {
  const { evidence } = inference.movie;
  if (!evidence || isAny(inference.read(cell))) return;
  const seen = seenOf(inference, node, places, evidence.isImplied(places[0]), title);
  if (seen) assume(inference, node, seen);
}

/** Of a value that is proved to be of several sorts, any may come, so it narrows only where one alone `isWanted`. */
function seenOf(
  { movie: { evidence }, body: { handler } }: Inference,
  node: Node,
  [destination, itsKin]: readonly string[],
  isWanted: boolean,
  title?: string,
): Type | undefined {
  const isMixed = isWanted && !isAny(node.type) && node.type.classes.length > 0 && sortsIn(node.type) > 1;
  if (!evidence || !(isAny(node.type) || isMixed) || node.kind === "me") return undefined;
  const [own, kin] = placesOf(handler, node);
  const name = title ?? titleOf(node);
  const seen = [evidence.typeAt(name, [own, destination], [kin, itsKin]), evidence.typeAt(name, [own])];
  // A variable may hold one sort of value here, and another there.
  if (node.kind === "variable") seen.push(evidence.typeAt(name, [siteOf(handler, node)]));
  const plain = seen.find((each) => each && sortsIn(each) === 1);
  if (!isMixed) return plain ?? seen[0];
  return plain && alikeIn(node.type, plain).kinds & ~Kind.Void ? plain : undefined;
}

function assume(inference: Inference, node: Node, seen: Type): Type {
  // What is proved of the sort that was seen still holds, unless it is a list of unknown items.
  const { items } = node.type;
  const keepsProof = !isAny(node.type) && !(seen.items && items && isAny(inference.read(items)));
  const type = keepsProof ? alikeIn(node.type, seen) : seen;
  if (!keepsProof) inference.release(node);
  Object.assign(node, { type, isChecked: true, cell: undefined });
  return type;
}
