import { inkNumbered } from "../../imaging/inks.ts";
import type { MemberOf, TextMemberData, Theme } from "../../movie/data.ts";
import { BLACK, type Channel } from "../../player/sprite/channel.ts";
import { SCROLL_BAR_WIDTH, type TextLayout } from "../../player/text/layout.ts";
import { cssColor, cssFont, themed } from "../../render/surface.ts";

export interface TextState {
  /** The selection, in the field that takes typing. */
  readonly selection?: readonly [start: number, end: number];
  readonly pressed: boolean;
  readonly theme: Theme;
  /** What its border and its black letters are drawn in. */
  readonly tint: Channel["foreColor"];
}

const SELECTION_COLOR = "#3390ff66";

export function drawText(
  surface: CanvasRenderingContext2D,
  sprite: Channel,
  data: TextMemberData,
  layout: TextLayout,
  { selection, pressed, theme, tint }: TextState,
): void {
  const { width, height } = layout;
  const inverted = pressed && data.type === "button" && (data.buttonType ?? "pushButton") === "pushButton";
  const { boxDropShadow: shade = 0, dropShadow = 0 } = data;
  if (shade > 0) {
    surface.fillStyle = cssColor(tint);
    surface.fillRect(width, shade, shade, height);
    surface.fillRect(shade, height, width, shade);
  }
  if (data.type === "button") {
    drawButton(surface, data, layout, pressed);
  } else if (data.backgroundColor && !leavesOut(sprite.ink, data)) {
    surface.fillStyle = data.backgroundColor;
    surface.fillRect(0, 0, width, height);
  }
  if (data.border) {
    surface.strokeStyle = cssColor(tint);
    surface.lineWidth = data.border;
    surface.strokeRect(data.border / 2, data.border / 2, width - data.border, height - data.border);
  }
  surface.beginPath();
  surface.rect(0, 0, width, height);
  surface.clip();
  const { scrollTop = 0 } = data;
  if (data.boxType === "scroll") drawScrollBar(surface, layout, scrollTop);
  surface.translate(0, -scrollTop);
  surface.textAlign = "left";
  surface.fontKerning = "none";
  for (const line of layout.lines) {
    if (line.top >= scrollTop + height) break;
    if (line.top + line.height < scrollTop) continue;
    for (const { text, left, width, style } of line.pieces) {
      const room = Math.max(1, width);
      const tinted = style.color === "#000000" && tint !== BLACK;
      surface.font = cssFont(style.family, style.size, style.bold, style.italic, style.own?.family);
      surface.letterSpacing = `${style.spacing}px`;
      const shadow = dropShadow || Number(style.shadow);
      if (shadow > 0) {
        surface.fillStyle = "#000000";
        surface.fillText(text, left + shadow, line.baseline + shadow, room);
      }
      surface.fillStyle = inverted ? "#ffffff" : tinted ? cssColor(tint) : themed(style.color, theme);
      // Where the machine's font is wider than the layout's, it is squeezed to fit.
      if (style.outline) Object.assign(surface, { strokeStyle: surface.fillStyle, lineWidth: 1 });
      surface[style.outline ? "strokeText" : "fillText"](text, left, line.baseline, room);
      if (style.underline) surface.fillRect(left, line.baseline + 1, room, Math.ceil(style.size / 16));
    }
  }
  if (selection) drawSelection(surface, layout, selection, themed(data.color ?? "#000000", theme));
}

function leavesOut(ink: number, { type, backgroundColor }: TextMemberData): boolean {
  const { hidesBackground, outlines } = inkNumbered(ink);
  // A text member's outline is that of its letters, and a field's is its box.
  if (outlines) return type === "text";
  return hidesBackground === "any" || (hidesBackground === "white" && backgroundColor === "#ffffff");
}

function drawScrollBar(
  surface: CanvasRenderingContext2D,
  { width, height, textHeight }: TextLayout,
  top: number,
): void {
  const share = height / Math.max(height, textHeight);
  surface.fillStyle = "#dddddd";
  surface.fillRect(width - SCROLL_BAR_WIDTH, 0, SCROLL_BAR_WIDTH, height);
  surface.fillStyle = "#888888";
  surface.fillRect(width - SCROLL_BAR_WIDTH + 3, top * share, SCROLL_BAR_WIDTH - 6, height * share);
}

function drawSelection(
  surface: CanvasRenderingContext2D,
  { lines, advances }: TextLayout,
  selection: readonly [number, number],
  caretColor: string,
): void {
  const [from, to] = [
    Math.min(...selection, advances.length - 1),
    Math.min(Math.max(...selection), advances.length - 1),
  ];
  const touched = lines.filter(({ start, end }) => start <= to && end >= from);
  surface.fillStyle = from === to ? caretColor : SELECTION_COLOR;
  for (const { start, end, left, top, height } of from === to ? touched.slice(-1) : touched) {
    const across = (offset: number): number => left + (advances[offset] ?? 0) - (advances[start] ?? 0);
    const x = across(Math.max(from, start));
    surface.fillRect(x, top, Math.max(1, across(Math.min(to, end)) - x), height);
  }
}

function drawButton(
  surface: CanvasRenderingContext2D,
  data: MemberOf<"button">,
  layout: TextLayout,
  pressed: boolean,
): void {
  const { buttonType = "pushButton", hilite = false } = data;
  const pushed = buttonType === "pushButton";
  const top = Math.round(((layout.lines[0]?.height ?? 12) - 12) / 2);
  const radius = buttonType === "checkBox" ? 0 : 6;
  surface.beginPath();
  if (pushed) surface.roundRect(0.5, 0.5, layout.width - 1, layout.height - 1, radius);
  else surface.roundRect(1.5, top + 0.5, 11, 11, radius);
  surface.fillStyle = pushed && pressed ? "#000000" : (data.backgroundColor ?? "#ffffff");
  surface.strokeStyle = "#000000";
  surface.lineWidth = pressed ? 2 : 1;
  surface.fill();
  surface.stroke();
  if (pushed || !hilite) return;
  surface.beginPath();
  surface.roundRect(4, top + 3, 6, 6, radius);
  surface.fillStyle = "#000000";
  surface.fill();
}
