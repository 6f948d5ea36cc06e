import { Fact } from "./facts.ts";
import { anyType, isOnly, join, Kind, letEscape, mayBe, objectType, pendingType, sizes, type Type } from "./types.ts";

/** How a value is read. VOID cannot be told from 0 as a number, nor from "" as text. */
export const Use = { Number: 1, Text: 2, Other: 4 } as const;

export interface SlotOptions {
  /** It is VOID until something is put in it. */
  readonly startsVoid?: boolean;
  /** A port declares an object as always there, and starts a number at 0 where no script could tell. */
  readonly forPort?: boolean;
  readonly holdsItems?: boolean;
}

/** A place that holds a value: a variable, a parameter, a property, a handler's result, or the items of a list. */
export class Slot extends Fact {
  #stored = pendingType;
  #type = pendingType;
  #uses = 0;
  #exposed = false;
  #growths = 0;
  #group: Slot[] = [this];

  constructor(private readonly options: SlotOptions = {}) {
    super();
    this.#refresh();
  }

  static fixed(type: Type): Slot {
    return new FixedSlot(type);
  }

  get type(): Type {
    this.noteReader();
    return this.#type;
  }

  get holdsItems(): boolean {
    return this.options.holdsItems === true;
  }

  /** Whether nothing but VOID has been seen to go in. */
  get isEmpty(): boolean {
    return isOnly(this.#stored, Kind.Void);
  }

  add(added: Type): void {
    const before = this.#stored;
    let stored = join(before, this.options.holdsItems ? flattened(added) : added);
    if (stored === before || this.#stored !== before) {
      // Joining can reach this slot again, through a list that holds itself.
      if (stored !== before) this.add(stored);
      return;
    }
    // Sizes that feed each other would creep up for ever.
    if (stored.size > before.size && ++this.#growths > 4)
      stored = { ...stored, size: Math.min(stored.size * 8, sizes.any) };
    for (const member of this.#group) member.#stored = stored;
    for (const member of this.#group) member.#refresh();
  }

  /** Two lists that meet in one variable must have one type of item. */
  unite(other: Slot): void {
    if (this.#group === other.#group) return;
    const [small, large] = this.#group.length < other.#group.length ? [this, other] : [other, this];
    const joining = small.#group;
    large.add(small.#stored);
    small.add(large.#stored);
    for (const member of joining) {
      large.#group.push(member);
      member.#group = large.#group;
      member.#stored = large.#stored;
      member.#refresh();
    }
  }

  noteUse(use: number): void {
    if ((this.#uses | use) === this.#uses) return;
    this.#uses |= use;
    this.#refresh();
  }

  /** It is reached by name as the movie runs, by code that takes it for a plain `Value`. */
  expose(): void {
    if (this.#exposed) return;
    this.#exposed = true;
    this.#uses |= Use.Other;
    this.#refresh();
  }

  #refresh(): void {
    if (this.#exposed) letEscape(this.#stored);
    const type = this.#declaredType();
    const old = this.#type;
    if (type.kinds === old.kinds && type.size === old.size && type.of === old.of && type.items === old.items) return;
    this.#type = type;
    this.changed();
  }

  #declaredType(): Type {
    const { startsVoid, forPort, holdsItems } = this.options;
    const stored = this.#stored;
    let { kinds, size } = stored;
    if (startsVoid && !(forPort && this.#hidesVoid())) kinds |= Kind.Void;
    // Running code wraps every sum, so it need not be generated again as sizes grow.
    if (!forPort) size = sizes.any;
    if (forPort && stored.of) kinds = Kind.Object;
    if (kinds === (Kind.Boolean | Kind.Integer) && !this.#exposed) kinds = Kind.Integer;
    if (kinds === Kind.Float && (this.#exposed || holdsItems)) [kinds, size] = [Kind.Float | Kind.Integer, 1];
    if (kinds === anyType.kinds) return anyType;
    return kinds === stored.kinds && size === stored.size ? stored : { ...stored, kinds, size };
  }

  #hidesVoid(): boolean {
    const stored = this.#stored;
    if (stored.kinds === 0 || mayBe(stored, Kind.Void)) return false;
    if (isOnly(stored, Kind.Integer | Kind.Boolean)) return (this.#uses & ~Use.Number) === 0;
    return stored.kinds === Kind.String && (this.#uses & ~Use.Text) === 0;
  }
}

/** The items of a list inside a list are not followed, so that no type can contain itself. */
function flattened(type: Type): Type {
  if (!type.items) return type;
  letEscape(type);
  return { ...objectType("List"), kinds: type.kinds };
}

class FixedSlot extends Slot {
  constructor(private readonly fixedType: Type) {
    super();
  }

  override get type(): Type {
    return this.fixedType;
  }

  override get isEmpty(): boolean {
    return false;
  }

  override add(added: Type): void {
    letEscape(added);
  }

  override noteUse(): void {}

  override expose(): void {}
}

/** Any place about which nothing can be known. */
export const anySlot = Slot.fixed(anyType);
