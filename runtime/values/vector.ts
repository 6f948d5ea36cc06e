import { toNumber, unexpected } from "./convert.ts";
import { Coordinates, magnitudeOf } from "./geometry.ts";
import { allocate, OBJECT_BYTES } from "./memory.ts";
import type { Numeric } from "./number.ts";
import { boxFloat, formatFloat } from "./number.ts";
import type { Value } from "./value.ts";

/** Director wrote a vector's large parts with an exponent. */
const LARGE = 10_000;

/** Three floats. 2D games use vectors for their arithmetic. */
export class Vector extends Coordinates {
  /** @internal */
  declare at3: Numeric;

  constructor(x: number, y: number, z: number) {
    super();
    allocate(OBJECT_BYTES);
    this.weighedIn = 0;
    this.at1 = boxFloat(x);
    this.at2 = boxFloat(y);
    this.at3 = boxFloat(z);
  }

  /** Replaces the part at a position. */
  override setAt(position: number, value: Value): void {
    super.setAt(position, boxFloat(toNumber(value)));
  }

  /**
   * Its first part.
   * @float
   */
  get x(): number {
    return magnitudeOf(this.at1);
  }
  set x(value: Numeric) {
    this.setAt(1, value);
  }

  /**
   * Its second part.
   * @float
   */
  get y(): number {
    return magnitudeOf(this.at2);
  }
  set y(value: Numeric) {
    this.setAt(2, value);
  }

  /**
   * Its third part.
   * @float
   */
  get z(): number {
    return magnitudeOf(this.at3);
  }
  set z(value: Numeric) {
    this.setAt(3, value);
  }

  /**
   * Its length.
   * @float
   */
  get magnitude(): number {
    return Math.sqrt(this.dot(this));
  }

  /**
   * The sum of the products of two vectors' parts.
   * @float
   * @pure
   */
  dot(other: Vector): number {
    const { x, y, z } = asVector(other);
    return this.x * x + this.y * y + this.z * z;
  }

  /**
   * The same as `dot`.
   * @float
   * @pure
   */
  dotProduct(other: Vector): number {
    return this.dot(other);
  }

  /**
   * The vector at right angles to two others.
   * @pure
   */
  cross(other: Vector): Vector {
    const { x, y, z } = asVector(other);
    return new Vector(this.y * z - this.z * y, this.z * x - this.x * z, this.x * y - this.y * x);
  }

  /**
   * The same as `cross`.
   * @pure
   */
  crossProduct(other: Vector): Vector {
    return this.cross(other);
  }

  /**
   * The same as `cross`.
   * @pure
   */
  perpendicularTo(other: Vector): Vector {
    return this.cross(other);
  }

  /**
   * The distance between two vectors' ends.
   * @float
   * @pure
   */
  distanceTo(other: Vector): number {
    const { x, y, z } = asVector(other);
    return new Vector(this.x - x, this.y - y, this.z - z).magnitude;
  }

  /**
   * The angle between two vectors, in degrees.
   * @float
   * @pure
   */
  angleBetween(other: Vector): number {
    return (Math.atan2(this.cross(other).magnitude, this.dot(other)) * 180) / Math.PI;
  }

  /**
   * A copy whose length is 1, unless it has none.
   * @pure
   */
  getNormalized(): Vector {
    const length = this.magnitude || 1;
    return new Vector(this.x / length, this.y / length, this.z / length);
  }

  /** Makes its length 1, unless it has none. */
  normalize(): void {
    ({ x: this.x, y: this.y, z: this.z } = this.getNormalized());
  }

  /**
   * A copy.
   * @pure
   */
  duplicate(): Vector {
    return new Vector(this.x, this.y, this.z);
  }

  /** @notLingo */
  override toString(): string {
    const written = (part: number): string =>
      Math.abs(part) < LARGE ? formatFloat(part + 0) : part.toExponential(5).replace("+", "");
    return `vector( ${[this.x, this.y, this.z].map(written).join(", ")} )`;
  }
}

function asVector(value: Value): Vector {
  if (value instanceof Vector) return value;
  throw unexpected("a vector", value);
}

/**
 * Makes a vector.
 * @pure
 */
export function vector(x?: Value, y?: Value, z?: Value): Vector {
  return new Vector(toNumber(x), toNumber(y), toNumber(z));
}
