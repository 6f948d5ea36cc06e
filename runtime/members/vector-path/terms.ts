import { asColor, oneOf, pixelOf } from "../../script/coercions.ts";
import { change, dataOf, MemberBase, slotOf } from "../../script/member/member-base.ts";
import {
  type Color,
  LingoError,
  type LingoSymbol,
  List,
  Point,
  point,
  Rect,
  rgb,
  spend,
  symbol,
  toBoolean,
  toInteger,
  toNumber,
  type Value,
} from "../../values/index.ts";
import { boxOf } from "./outline.ts";
import type { VectorPath, Vertex } from "./schema.ts";
import { curvesOf, type Entry, entriesOf, fromLingo, placeOf, toLingo } from "./vertices.ts";

export abstract class PathTerms extends MemberBase {
  /** A vector shape's vertices, each as `[#vertex, #handle1, #handle2]`, with `[#newCurve]` between curves. */
  get vertexList(): List<Value> {
    return toLingo(entriesOf(shapeOf(this).curves));
  }
  set vertexList(vertices: List) {
    reshape(this, { curves: curvesOf(fromLingo(vertices)) });
  }

  /** The place of each vertex. Setting one of them, as in `vertex[2] = point(5, 5)`, moves it. */
  get vertex(): List<Point> {
    const places = shapeOf(this).curves.flatMap((curve) => curve.map(({ at }) => point(...at)));
    return new WrittenBack(places, (changed) => {
      const places = changed.items.values();
      const moved = (vertex: Vertex): Vertex => ({ ...vertex, at: placeOf(places.next().value) });
      reshape(this, { curves: shapeOf(this).curves.map((curve) => curve.map(moved)) });
    });
  }

  /** The `vertexList` of each curve. One can be set, as in `curve[2] = vertices`. */
  get curve(): List<List<Value>> {
    return new WrittenBack(shapeOf(this).curves.map(toLingo), (changed) =>
      reshape(this, { curves: changed.items.flatMap((curve) => curvesOf(fromLingo(curve))) }),
    );
  }

  /** Adds a vertex at a position of `vertexList`. Its handles count from the vertex. */
  addVertex(position: number, place: Point, handle1?: Value, handle2?: Value): void {
    const [first, second] = [handle1, handle2].map((handle) => (handle === undefined ? undefined : placeOf(handle)));
    insert(this, position, { at: placeOf(place), handle1: first, handle2: second });
  }

  /** Starts another curve at a position of `vertexList`. */
  newCurve(position: number): void {
    insert(this, position, "newCurve");
  }

  /** Removes the vertex at a position of `vertexList`. */
  deleteVertex(position: number): void {
    replace(this, position, () => []);
  }

  /** Moves a vertex by an amount. */
  moveVertex(position: number, across: Value, down: Value): void {
    replace(this, position, (vertex) => [{ ...vertex, at: shifted(vertex.at, across, down) }]);
  }

  /** Moves handle 1 or 2 of a vertex by an amount. */
  moveVertexHandle(position: number, handle: number, across: Value, down: Value): void {
    const key = toInteger(handle) === 2 ? "handle2" : "handle1";
    replace(this, position, (vertex) => [{ ...vertex, [key]: shifted(vertex[key] ?? [0, 0], across, down) }]);
  }

  /** The position of the vertex that is a vector shape's registration point, or 0. */
  get regPointVertex(): number {
    const { curves, regPoint } = shapeOf(this);
    const [left, top] = boxOf(shapeOf(this));
    const isThere = (entry: Entry): boolean =>
      entry !== "newCurve" && `${regPoint}` === `${[entry.at[0] - left, entry.at[1] - top].map(Math.round)}`;
    return entriesOf(curves).findIndex(isThere) + 1;
  }
  set regPointVertex(position: number) {
    if (toInteger(position) === 0) return;
    const [[x, y], [left, top]] = [vertexAt(this, position).at, boxOf(shapeOf(this))];
    change(this, { regPoint: [Math.round(x - left), Math.round(y - top)] });
  }

  /** Whether a vector shape's curves return to their starts. Only then is it filled. */
  get closed(): boolean {
    return shapeOf(this).closed ?? false;
  }
  set closed(closed: boolean) {
    reshape(this, { closed: toBoolean(closed) });
  }

  /**
   * The width of a vector shape's line, from 0 to 100.
   * @float
   */
  get strokeWidth(): number {
    return shapeOf(this).strokeWidth ?? 1;
  }
  set strokeWidth(pixels: number) {
    reshape(this, { strokeWidth: Math.max(0, Math.min(toNumber(pixels), 100)) });
  }

  /** The colour of a vector shape's line. */
  get strokeColor(): Color {
    return rgb(shapeOf(this).strokeColor ?? "#000000");
  }
  set strokeColor(color: Color) {
    change(this, { strokeColor: asColor(color).hexString() });
  }

  /** The colour of the box behind a vector shape. */
  get backgroundColor(): Color {
    return rgb(shapeOf(this).backgroundColor ?? "#ffffff");
  }
  set backgroundColor(color: Color) {
    change(this, { backgroundColor: asColor(color).hexString() });
  }

  /** `#none`, `#solid` or `#gradient`. */
  get fillMode(): LingoSymbol {
    return symbol(shapeOf(this).fillMode ?? "none");
  }
  set fillMode(mode: LingoSymbol) {
    change(this, { fillMode: oneOf("fill mode", mode, ["none", "solid", "gradient"]) });
  }

  /** The colour of a vector shape's fill, or of the start of its gradient. */
  get fillColor(): Color {
    return rgb(shapeOf(this).fillColor ?? "#000000");
  }
  set fillColor(color: Color) {
    change(this, { fillColor: asColor(color).hexString() });
  }

  /** The colour of the end of its gradient. */
  get endColor(): Color {
    return rgb(shapeOf(this).endColor ?? "#ffffff");
  }
  set endColor(color: Color) {
    change(this, { endColor: asColor(color).hexString() });
  }

  /** `#linear` or `#radial`. */
  get gradientType(): LingoSymbol {
    return symbol(shapeOf(this).gradientType ?? "linear");
  }
  set gradientType(type: LingoSymbol) {
    change(this, { gradientType: oneOf("type of gradient", type, ["linear", "radial"]) });
  }

  /**
   * How far its gradient spreads, as a percentage.
   * @float
   */
  get fillScale(): number {
    return shapeOf(this).fillScale ?? 100;
  }
  set fillScale(percentage: number) {
    change(this, { fillScale: toNumber(percentage) });
  }

  /**
   * How far its gradient is turned, in degrees.
   * @float
   */
  get fillDirection(): number {
    return shapeOf(this).fillDirection ?? 0;
  }
  set fillDirection(degrees: number) {
    change(this, { fillDirection: toNumber(degrees) });
  }

  /** How far its gradient is from its centre. */
  get fillOffset(): Point {
    return new Point(...(shapeOf(this).fillOffset ?? [0, 0]));
  }
  set fillOffset(offset: Point) {
    change(this, { fillOffset: pixelOf(offset) });
  }

  /** How often its gradient goes from one colour to the other, from 1 to 7. */
  get fillCycles(): number {
    return shapeOf(this).fillCycles ?? 1;
  }
  set fillCycles(cycles: number) {
    change(this, { fillCycles: Math.max(1, Math.min(toInteger(cycles), 7)) });
  }

  /** A vector shape's own size, as a rect at (0, 0). */
  get flashRect(): Rect {
    return new Rect(0, 0, slotOf(this).extent.width, slotOf(this).extent.height);
  }
}

/** A list that hands each change of an item back to the member that it came from. */
class WrittenBack<T extends Value> extends List<T> {
  readonly #write: (changed: List<T>) => void;

  constructor(items: T[], write: (changed: List<T>) => void) {
    super(items);
    this.#write = write;
  }

  override setAt(position: number, value: T): void {
    super.setAt(position, value);
    this.#write(this);
  }
}

function shapeOf(member: MemberBase): VectorPath {
  return dataOf<"vectorPath">(member);
}

/** A registration point that is not the centre keeps its place among the vertices. */
function reshape(member: MemberBase, changes: Partial<VectorPath>): void {
  const before = shapeOf(member);
  const after = { ...before, ...changes, box: undefined };
  spend(50 * after.curves.flat().length);
  const [[oldLeft, oldTop], [left, top]] = [boxOf(before), boxOf(after)];
  const [h, v] = before.regPoint ?? [0, 0];
  change(member, { ...after, regPoint: before.regPoint && [h + oldLeft - left, v + oldTop - top] });
}

function vertexAt(member: MemberBase, position: Value): Vertex {
  const entry = entriesOf(shapeOf(member).curves)[toInteger(position) - 1];
  if (entry && entry !== "newCurve") return entry;
  throw new LingoError(`Member "${slotOf(member).title}" has no vertex ${toInteger(position)}.`);
}

function insert(member: MemberBase, position: Value, entry: Entry): void {
  const entries = entriesOf(shapeOf(member).curves).toSpliced(Math.max(0, toInteger(position) - 1), 0, entry);
  reshape(member, { curves: curvesOf(entries) });
}

function replace(member: MemberBase, position: Value, by: (vertex: Vertex) => Vertex[]): void {
  const replacement = by(vertexAt(member, position));
  const entries = entriesOf(shapeOf(member).curves).toSpliced(toInteger(position) - 1, 1, ...replacement);
  reshape(member, { curves: curvesOf(entries) });
}

function shifted([x, y]: readonly [number, number], across: Value, down: Value): [number, number] {
  return placeOf(point(x + toNumber(across), y + toNumber(down)));
}
