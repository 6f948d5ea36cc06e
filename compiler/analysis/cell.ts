import {
  alikeIn,
  anyType,
  floatType,
  integerKinds,
  isAny,
  isOnly,
  isReconciled,
  Kind,
  letEscape,
  numberKinds,
  pendingType,
  reconcile,
  sizes,
  type Type,
  widest,
} from "./types.ts";

/** How a value is read. VOID cannot be told from 0 as a number, nor from "" as text. */
export const Use = { Discarded: -1, Later: 0, Number: 1, Text: 2, Other: 4 } as const;

/** Whatever must think again when a cell that it has read grows. */
export interface Reader {
  readonly update: () => void;
}

export interface CellOptions {
  /** It is VOID until something is put in it. */
  readonly startsVoid?: boolean;
  /** It is reached by name or through a list, by code that takes it for a plain `Value`. */
  readonly isBoxed?: boolean;
  /** A handler's result, or a cell that only hands values on. VOID alone in it is news, and not the lack of any. */
  readonly passesVoid?: boolean;
  /** Its type says which kinds of value it holds, and no more. That takes fewer rounds to find. */
  readonly isCoarse?: boolean;
  /** Gives the type to take in place of a value about which nothing is known, if its readers check for that. */
  readonly assume?: () => Type | undefined;
  /** The same, if whatever puts such a value in it checks for that. */
  readonly guard?: () => Type | undefined;
  /** It stands for the items of lists. */
  readonly holdsItems?: boolean;
  /** Code that knows its type can be given 0 or "" for its VOID, while other code still finds VOID there. */
  readonly canHideVoid?: boolean;
}

/** Lists of one length, whose items each have a type of their own. */
export interface Tuple {
  readonly slots: readonly Cell[];
  /** Some script reads an item at a position that is written out. */
  isRead: boolean;
}

/** A place that holds a value: a variable, a handler's result, the items of a list, a field of a record. It only grows. */
export class Cell {
  #root: Cell = this;
  #stored = pendingType;
  #type = pendingType;
  /** By code that knows its type. */
  #uses = 0;
  #canHideVoid: boolean;
  #isBoxed = false;
  #hasLeaked = false;
  #passesVoid: boolean;
  readonly #isCoarse: boolean;
  #growths = 0;
  #assume: CellOptions["assume"];
  #guard: CellOptions["guard"];
  #isGuarded = false;
  #tuple: Tuple | undefined;
  #isUnread: boolean;
  #isAssumed = false;
  #readers: Set<Reader> | undefined;

  /** `later` runs a step soon, but not now, so that a long chain of lists is not a deep recursion. */
  constructor(
    private readonly later: (step: () => void) => void,
    options: CellOptions = {},
  ) {
    const { startsVoid, isBoxed, passesVoid = false, isCoarse = false, assume, guard, holdsItems = false } = options;
    this.#canHideVoid = options.canHideVoid === true;
    this.#assume = assume;
    this.#guard = guard;
    this.#isUnread = holdsItems;
    this.#passesVoid = passesVoid;
    this.#isCoarse = isCoarse;
    if (isCoarse) this.#uses = Use.Other;
    if (isBoxed) this.box();
    if (startsVoid) this.add({ ...pendingType, kinds: Kind.Void });
  }

  static fixed(type: Type): Cell {
    return new FixedCell(type);
  }

  /** The one that stands for all those that it has been united with. */
  get root(): Cell {
    let root: Cell = this.#root;
    while (root.#root !== root) root = root.#root;
    this.#root = root;
    return root;
  }

  get type(): Type {
    return this.root.#type;
  }

  get uses(): number {
    return this.root.#uses | (this.isBoxed ? Use.Other : 0);
  }

  /** It may hold a VOID that its type does not show, and that code which knows nothing of its type must find. */
  get hidesVoid(): boolean {
    return this.isBoxed && (this.root.#stored.kinds & ~this.type.kinds & Kind.Void) !== 0;
  }

  /** A float in it is kept as Lingo's values keep one, and not as a bare number. */
  get isBoxed(): boolean {
    return this.root.#isBoxed;
  }

  get isAssumed(): boolean {
    return this.root.#isAssumed;
  }

  /** Values of unknown type come to it, and each must be checked on its way in. */
  get isGuarded(): boolean {
    return this.root.#isGuarded && !isAny(this.type);
  }

  /** For the items of lists: what is at each position, for as long as all the lists keep their items in place. */
  get tuple(): Tuple | undefined {
    return this.root.#tuple;
  }

  /** Gives a cell for items one more cell for each position. Call it before anything is added. */
  divideInto(slots: readonly Cell[]): void {
    this.#tuple = { slots, isRead: false };
    for (const slot of slots) slot.watch({ update: () => this.#take(slot.type) });
  }

  /** The lists may have other items at any position. */
  mixItems(): void {
    const { root } = this;
    if (!root.#tuple) return;
    root.#tuple = undefined;
    root.#refresh(true);
  }

  /** It is for the items of lists that no script reads by their type, so that nothing need be assumed of them. */
  get isUnread(): boolean {
    return this.root.#isUnread;
  }

  noteRead(): void {
    this.root.#isUnread = false;
  }

  /** Whether nothing but VOID has been seen to go in. */
  get isEmpty(): boolean {
    return isOnly(this.root.#stored, Kind.Void);
  }

  watch(reader: Reader): void {
    const { root } = this;
    root.#readers ??= new Set();
    root.#readers.add(reader);
  }

  /** From now on, another holds whatever this does. */
  feed(other: Cell): void {
    // The other's readers would not check what is only assumed here.
    const update = (): void => other.add(this.isAssumed ? anyType : this.type);
    this.watch({ update });
    update();
  }

  add(added: Type): void {
    this.mixItems();
    this.#take(added);
  }

  #take(added: Type): void {
    if (isAny(added) && (this.isAssumed || this.#takeAssumption() || this.#takeGuard())) return;
    this.admit(this.isAssumed ? this.#asAssumed(added) : added);
  }

  /** What is assumed is checked as it is read, so a sort of value that was never seen there need not widen it. */
  #asAssumed(added: Type): Type {
    letEscape(added);
    const stored = this.root.#stored;
    const alike = alikeIn(added, stored);
    return alike.hasFractions && !stored.hasFractions ? { ...alike, hasFractions: false } : alike;
  }

  /** Adds a type that is sure to be stored, whatever is assumed. */
  admit(added: Type): void {
    const { root } = this;
    const before = root.#stored;
    let stored = widest(before, added);
    // Sizes that feed each other would creep up for ever.
    if (stored.size > before.size && ++root.#growths > 4 && stored !== anyType)
      stored = { ...stored, size: Math.min(stored.size * 8, sizes.any) };
    root.#stored = stored;
    this.#reconcile(added, stored);
    if (stored === before) return;
    this.#reconcile(before, stored);
    this.root.#refresh();
  }

  #reconcile(part: Type, whole: Type): void {
    if (!isReconciled(part, whole)) this.later(() => reconcile(part, whole));
  }

  #takeAssumption(): boolean {
    const assumed = this.root.#assume?.();
    if (!assumed) return false;
    this.root.#isAssumed = true;
    this.mixItems();
    this.leak();
    this.admit(assumed);
    this.root.#refresh(true);
    return true;
  }

  #takeGuard(): boolean {
    if (this.root.#isGuarded) return true;
    const guarded = this.root.#guard?.();
    if (!guarded) return false;
    this.root.#isGuarded = true;
    this.leak();
    this.admit(guarded);
    return true;
  }

  dropAssumption(): void {
    const { root } = this;
    [root.#isAssumed, root.#assume] = [false, undefined];
    root.admit(anyType);
  }

  unite(other: Cell): void {
    const [kept, gone] = [this.root, other.root];
    if (kept === gone) return;
    gone.#root = kept;
    kept.#uses |= gone.#uses;
    kept.#isBoxed ||= gone.#isBoxed;
    kept.#canHideVoid &&= gone.#canHideVoid;
    kept.#isAssumed ||= gone.#isAssumed;
    kept.#assume ??= gone.#assume;
    // What has been read with no check cannot be assumed after all.
    if (isAny(kept.#stored) || isAny(gone.#stored)) [kept.#isAssumed, kept.#assume] = [false, undefined];
    kept.#isGuarded ||= gone.#isGuarded;
    kept.#guard ??= gone.#guard;
    kept.#uniteTuples(gone.#tuple);
    kept.#isUnread &&= gone.#isUnread;
    kept.#hasLeaked ||= gone.#hasLeaked;
    kept.#passesVoid ||= gone.#passesVoid;
    for (const reader of gone.#readers ?? []) kept.watch(reader);
    kept.admit(gone.#stored);
    this.root.#refresh(true);
  }

  #uniteTuples(other: Tuple | undefined): void {
    const own = this.#tuple;
    if (!own || own.slots.length !== other?.slots.length) {
      this.#tuple = undefined;
      return;
    }
    own.isRead ||= other.isRead;
    this.later(() => {
      for (const [index, slot] of own.slots.entries()) slot.unite(other.slots[index] as Cell);
    });
  }

  noteUse(use: number): void {
    const { root } = this;
    if ((root.#uses | use) === root.#uses) return;
    root.#uses |= use;
    root.#refresh(true);
  }

  /** A script may put VOID in it, which must stay VOID. */
  showVoid(): void {
    const { root } = this;
    if (!root.#canHideVoid) return;
    root.#canHideVoid = false;
    root.#refresh();
  }

  box(): void {
    const { root } = this;
    if (root.#isBoxed) return;
    root.#isBoxed = true;
    root.#refresh(true);
  }

  /** It is read by code that knows nothing of its type. */
  leak(): void {
    this.root.#hasLeaked = true;
    this.box();
    letEscape(this.root.#stored);
  }

  /** Its integers and floats need not be told apart. Nothing may be added after this. */
  holdBareNumbers(): void {
    this.root.#type = floatType;
  }

  /** Nothing more is expected, so a cell that has only held VOID can say so. */
  settle(): void {
    const { root } = this;
    root.#passesVoid = true;
    root.#refresh();
  }

  #refresh(isNews = false): void {
    if (this.#hasLeaked) letEscape(this.#stored);
    const root = this.root;
    const [old, type] = [root.#type, root.#declaredType()];
    const isSame =
      type.kinds === old.kinds &&
      type.size === old.size &&
      type.classes === old.classes &&
      type.items === old.items &&
      type.record === old.record &&
      type.hasFractions === old.hasFractions;
    if (isSame && !isNews) return;
    root.#type = type;
    for (const reader of root.#readers ?? []) reader.update();
  }

  #declaredType(): Type {
    const stored = this.#stored;
    let { kinds, size } = stored;
    if (kinds === Kind.Void) return this.#passesVoid ? stored : pendingType;
    // A number starts at 0, and a text empty, where no script could tell.
    const uses = this.#canHideVoid ? this.#uses : this.uses;
    const isNumber = isOnly(stored, kinds & Kind.Integer ? numberKinds : integerKinds) && (uses & ~Use.Number) === 0;
    if (isNumber || (isOnly(stored, Kind.String | Kind.Void) && (uses & ~Use.Text) === 0)) kinds &= ~Kind.Void;
    if (kinds === (Kind.Boolean | Kind.Integer) && !this.#isBoxed) kinds = Kind.Integer;
    if (this.#isCoarse && kinds & Kind.Integer) size = sizes.any;
    return kinds === stored.kinds && size === stored.size ? stored : { ...stored, kinds, size };
  }
}

/** It is never changed, so every program can share it. */
class FixedCell extends Cell {
  constructor(private readonly fixedType: Type) {
    super(() => {});
  }

  override get type(): Type {
    return this.fixedType;
  }

  override get uses(): number {
    return Use.Other;
  }

  override get isBoxed(): boolean {
    return true;
  }

  override get isEmpty(): boolean {
    return false;
  }

  override add(added: Type): void {
    letEscape(added);
  }

  override admit(added: Type): void {
    letEscape(added);
  }

  override mixItems(): void {}

  override watch(): void {}

  override noteUse(): void {}

  override box(): void {}

  override leak(): void {}
}

/** Any place about which nothing can be known. */
export const anyCell = Cell.fixed(anyType);
