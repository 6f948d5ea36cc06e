import type { JSX } from "preact";
import { CastIndex, hasText, isVisible, type Listed } from "../../../editing/cast-index.ts";
import { setText, setTextStyle } from "../../../editing/operations/members.ts";
import {
  ALIGNMENTS,
  alignSprites,
  moveSprites,
  type Pair,
  placeSprites,
  setLook,
} from "../../../editing/operations/sprites.ts";
import type { Cell } from "../../../editing/score-index.ts";
import type { TextMemberData } from "../../../runtime/movie/data.ts";
import { type InkName, inks } from "../../../runtime/movie/inks.ts";
import { USUAL_LOOK } from "../../../runtime/movie/usual-look.ts";
import type { SpriteColor } from "../../../runtime/player/sprite/channel.ts";
import { boundsOf } from "../../../runtime/player/sprite/geometry.ts";
import { appearanceAt } from "../../../runtime/player/sprite/tween.ts";
import { ChoiceField, ColorField, LinesField, MemberField, NumberField, optionsOf } from "../panels/fields.tsx";
import type { PanelProps } from "../study.ts";

const INKS = optionsOf(Object.keys(inks));

export function TextForm({ study: { bench }, member }: PanelProps & { readonly member: Listed }): JSX.Element | null {
  if (!hasText(member.data)) return null;
  const { text = "", runs, paragraphs, fontSize, color, alignment } = member.data;
  const style = (changed: Parameters<typeof setTextStyle>[2]): unknown =>
    bench.edit((data) => setTextStyle(data, member, changed));
  const shown = runs?.[0]?.color ?? color ?? "#000000";
  return (
    <div class="form">
      <LinesField label="Text" value={text} onChange={(typed) => bench.edit((data) => setText(data, member, typed))} />
      <NumberField
        label="Font size"
        value={runs?.[0]?.fontSize ?? fontSize}
        placeholder="12"
        onChange={(size) => style({ fontSize: size })}
      />
      <ColorField
        label="Text colour"
        value={shown.startsWith("#") ? shown : "#000000"}
        onChange={(hex) => style({ color: hex })}
      />
      <ChoiceField
        label="Alignment"
        value={paragraphs?.[0]?.alignment ?? alignment ?? "left"}
        onChange={(chosen) => style({ alignment: chosen as TextMemberData["alignment"] })}
      >
        {optionsOf(["left", "center", "right", "full"])}
      </ChoiceField>
    </div>
  );
}

/** What the score says of some sprites. It shows the last one's values, and a change goes to them all. */
export function LookForm({ study, cells }: PanelProps & { readonly cells: readonly Cell[] }): JSX.Element {
  const { bench } = study;
  const { data, player } = bench;
  const cell = cells.at(-1) as Cell;
  const look = appearanceAt(bench.index.get(cell).span, cell.frame);
  const member = CastIndex.of(data).find(look.member);
  const natural = member && bench.still.cast.get([member.number, member.library]).extent;
  const size = look.size ?? [natural?.width ?? 0, natural?.height ?? 0];
  const set = (changed: Parameters<typeof setLook>[2]): unknown => bench.edit((data) => setLook(data, cells, changed));
  const resize = (axis: 0 | 1) => (length: number | undefined) => {
    const wanted = size.with(axis, Math.max(1, length ?? 1)) as Pair;
    if (length === undefined) set({ size: undefined });
    else
      bench.edit((data) =>
        moveSprites(
          data,
          cells.map((each) => ({ ...each, by: [0, 0], size: wanted })),
        ),
      );
  };
  const place = (axis: 0 | 1) => (at: number | undefined) =>
    bench.edit((data) => placeSprites(data, cells, axis, at ?? 0));
  const hexOf = (color: SpriteColor): string =>
    typeof color === "string" ? color : `#${(player.palettes.ofScore[color] ?? 0).toString(16).padStart(6, "0")}`;
  const boxes = () => cells.map((each) => ({ ...each, bounds: boundsOf(player.channels.get(each.channel)) }));
  return (
    <>
      <div class="form">
        <MemberField
          label="Member"
          value={member}
          data={data}
          suits={isVisible}
          onChange={(slot) => set({ member: CastIndex.of(data).referenceTo(slot) })}
        />
        <ChoiceField label="Ink" value={look.ink ?? "copy"} onChange={(ink) => set({ ink: ink as InkName })}>
          {INKS}
        </ChoiceField>
        <NumberField label="X" value={look.loc?.[0] ?? 0} onChange={place(0)} />
        <NumberField label="Y" value={look.loc?.[1] ?? 0} onChange={place(1)} />
        <NumberField label="Width" value={size[0]} onChange={resize(0)} />
        <NumberField label="Height" value={size[1]} onChange={resize(1)} />
        <NumberField label="Blend" value={look.blend ?? 100} onChange={(blend) => set({ blend })} />
        <NumberField label="Rotation" value={look.rotation ?? 0} onChange={(rotation) => set({ rotation })} />
        <ColorField
          label="Foreground"
          value={hexOf(look.foreColor ?? USUAL_LOOK.foreColor)}
          onChange={(foreColor) => set({ foreColor })}
        />
        <ColorField
          label="Background"
          value={hexOf(look.backColor ?? USUAL_LOOK.backColor)}
          onChange={(backColor) => set({ backColor })}
        />
      </div>
      <fieldset class="align">
        <legend>{cells.length > 1 ? "Align with each other" : "Align on the stage"}</legend>
        {ALIGNMENTS.map((side) => (
          <button
            key={side}
            type="button"
            aria-label={`Align ${side}`}
            onClick={() => bench.edit((data) => alignSprites(data, boxes(), side))}
          >
            {side}
          </button>
        ))}
      </fieldset>
      {member && cells.length === 1 && <TextForm study={study} member={member} />}
    </>
  );
}
