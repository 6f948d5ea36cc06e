import type { MemberReference, MovieData } from "../movie/data.ts";
import { systemPalette } from "../values/index.ts";
import type { CastMember } from "./member/cast.ts";
import type { Player } from "./player.ts";
import type { Work } from "./scheduler.ts";

/** As 0xrrggbb. */
export type Colors = readonly number[];

type Cycle = NonNullable<NonNullable<MovieData["paletteChanges"]>[number]["cycle"]>;

/** The palette channel: what colour numbers mean, and how 8-bit bitmaps change with that. */
export class Palettes {
  puppet: MemberReference | undefined;
  /** The palette that is in force, unless that is one of Director's own. */
  member: CastMember | undefined;
  /** The one that the score asks for. */
  ofScore: Colors = systemPalette;
  /** Whether the score or a script has changed the palette from the movie's own. */
  isChanged = false;
  /** A cycle that holds the playhead, and is still to be played. */
  coming: Cycle | undefined;
  private readonly parsed = new Map<string, Colors>();
  private turns = 0;

  constructor(private readonly player: Player) {}

  /** Called on each entry into a frame, and when a script sets a palette. */
  follow(): void {
    const { score, frame } = this.player;
    const cell = score.data.paletteChanges?.findLast((each) => each.frame <= frame);
    const scored = this.named(cell?.palette ?? score.data.palette ?? "systemMac");
    const { member, colors } = this.puppet === undefined ? scored : this.named(this.puppet);
    [this.member, this.ofScore, this.isChanged] = [member, scored.colors, Boolean(cell) || this.puppet !== undefined];
    const cycle = this.puppet === undefined ? cell?.cycle : undefined;
    const isSpanned = cycle?.lastFrame !== undefined && frame <= cycle.lastFrame;
    this.coming = cycle?.lastFrame === undefined && cell?.frame === frame ? cycle : undefined;
    this.turns = isSpanned ? this.turns + 1 : 0;
    this.show(isSpanned ? turned(colors, cycle, this.turns) : colors);
  }

  *playCycle(): Work {
    const { coming: cycle, player } = this;
    if (!cycle) return;
    this.coming = undefined;
    const steps = (cycle.colors[1] - cycle.colors[0] + 1) * (cycle.times ?? 1);
    for (let step = 1; step <= steps; step++) {
      this.show(step === steps ? this.ofScore : turned(this.ofScore, cycle, step));
      yield* player.scheduler.sleep(1000 / (cycle.rate ?? 30));
    }
  }

  /** A palette member, or one of Director's own palettes that came with the movie. */
  named(name: MemberReference, home?: number): { member?: CastMember; colors: Colors } {
    const { movie, cast } = this.player;
    const isBuiltIn = name === "systemMac" || Object.hasOwn(movie.data.palettes ?? {}, String(name));
    const member = isBuiltIn ? undefined : cast.get(name, home);
    return { member, colors: this.colorsOf(member ?? String(name)) ?? systemPalette };
  }

  colorsOf(palette: CastMember | string): Colors | undefined {
    const named = Object.entries(this.player.movie.data.palettes ?? {});
    const colors =
      typeof palette === "string"
        ? named.find(([name]) => name.toLowerCase() === palette.toLowerCase())?.[1]
        : palette.data.type === "palette" && palette.data.colors;
    if (!colors) return undefined;
    if (!this.parsed.has(colors))
      this.parsed.set(
        colors,
        colors.split(" ").map((color) => Number.parseInt(color.slice(1), 16)),
      );
    return this.parsed.get(colors);
  }

  private show(colors: Colors): void {
    const { player } = this;
    if (colors !== player.valueState.palette) player.revision++;
    player.valueState.palette = colors;
  }
}

/** Each turn moves the colours of the cycle up by one, and the last to the start. */
function turned(colors: Colors, { colors: [first, last] }: Cycle, turns: number): Colors {
  const length = last - first + 1;
  const source = (index: number): number => first + ((index - first + length - (turns % length)) % length);
  return colors.map((color, index) => (index < first || index > last ? color : (colors[source(index)] ?? color)));
}
