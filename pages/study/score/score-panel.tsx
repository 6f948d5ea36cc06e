import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { deleteFrame, insertFrame } from "../../../editing/operations/frames.ts";
import { titleOfFrames } from "../../../editing/score-index.ts";
import { placeMember } from "../cast/placing.ts";
import { acceptMember, MEMBER_TYPE } from "../panels/dragging.ts";
import { CheckField, NumberField, slotOfKey } from "../panels/fields.tsx";
import { useKeptFocus } from "../panels/kept-focus.ts";
import { type PanelProps, setterOf, useSession } from "../study.ts";
import type { Workbench } from "../workbench.ts";
import { CellForm } from "./cell-form.tsx";
import { boxOf, Cells, GhostBars, Labels, Ruler, type View } from "./cells.tsx";
import { cellOf, goTo, hasSingle, obeyKey } from "./commands.ts";
import { cursorUnder, type Ghosts, pressScore, type Surface } from "./pointer.ts";
import {
  HEAD_HEIGHT,
  NARROW_LABELS,
  ROW_HEIGHT,
  readableZoom,
  Sheet,
  titleOfRow,
  titleOfSpan,
  titleOfTempo,
  WIDE_LABELS,
  ZOOMS,
} from "./sheet.ts";

/** These outlast a visit to another tab. */
const chosenZoom = signal<number | undefined>(undefined);
const showsOnlyUsed = signal(false);

const KEYS =
  "The arrows go from cell to cell. With Alt they move a span, and with Shift too they stretch it. Enter goes to its controls.";

function describeCursor(bench: Workbench): string {
  const cursor = bench.cursor.value;
  const [{ row, frame }, cell, { score }] = [cursor, cellOf(cursor), bench.index];
  const [span, tempo] = [cell && bench.index.at(cell)?.span, score.tempoCell(frame)];
  const single = row === "markers" ? score.markerAt(frame) : row === "tempo" && tempo && titleOfTempo(tempo);
  const content = span
    ? `${titleOfSpan(bench.data, span)}, ${titleOfFrames(span.frames)}${hasSingle(bench, cursor) ? ", a key frame" : ""}`
    : single;
  return `Frame ${frame}, ${cell?.channel && !cell.isSound ? "channel " : ""}${titleOfRow(row)}: ${content || "empty"}`;
}

export function ScorePanel({ study }: PanelProps): JSX.Element {
  const session = useSession(study);
  const { bench } = study;
  const { data, frame: playhead, studied } = bench;
  const cursor = bench.cursor.value;
  const scroller = useRef<HTMLDivElement>(null);
  const controls = useRef<HTMLFieldSetElement>(null);
  useKeptFocus(controls, () => scroller.current);
  const ghosts = useMemo(() => signal<Ghosts | undefined>(undefined), []);
  const [box, setBox] = useState({ left: 0, top: 0, width: 0, height: 0 });
  const measure = (): void => {
    const { scrollLeft = 0, scrollTop = 0, clientWidth = 0, clientHeight = 0 } = scroller.current ?? {};
    setBox({ left: scrollLeft, top: scrollTop, width: clientWidth, height: clientHeight });
  };
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(measure);
    resizes.observe(scroller.current as HTMLElement);
    measure();
    return () => resizes.disconnect();
  }, []);
  const labels = box.width < 600 ? NARROW_LABELS : WIDE_LABELS;
  // An edit must not change the zoom under the pointer.
  const fitted = useMemo(() => readableZoom(data, box.width - labels), [studied, box.width > 0]);
  const zoom = chosenZoom.value ?? fitted;
  const inView = Math.ceil(Math.max(0, box.width - labels) / zoom);
  const sheet = useMemo(
    () => new Sheet(data, zoom, labels, !showsOnlyUsed.value, inView),
    [data, zoom, labels, showsOnlyUsed.value, inView],
  );
  const firstFrame = Math.min(sheet.frames, 1 + Math.floor(box.left / zoom));
  const view: View = {
    bench,
    sheet,
    frames: [firstFrame, Math.min(sheet.frames, firstFrame + inView)],
    covered: box.left % zoom,
    rows: [Math.floor(box.top / ROW_HEIGHT), Math.ceil((box.top + box.height - HEAD_HEIGHT) / ROW_HEIGHT)],
  };
  const reveal = (frame: number, number = -1): void => {
    const element = scroller.current as HTMLElement;
    const [x, y] = [sheet.xOf(frame) - element.scrollLeft, sheet.yOf(number) - element.scrollTop];
    if (x + zoom <= labels || x >= element.clientWidth - 8)
      element.scrollLeft += x - labels - (element.clientWidth - labels) / 3;
    if (number >= 0)
      element.scrollTop += Math.min(0, y - HEAD_HEIGHT) + Math.max(0, y + ROW_HEIGHT - element.clientHeight);
  };
  useEffect(() => reveal(cursor.frame, sheet.numberOf(cursor.row)), [cursor, zoom, showsOnlyUsed.value]);
  // Someone who has scrolled away from a movie that is playing is not pulled back.
  const followed = useRef<number | undefined>(undefined);
  useEffect(() => {
    const { scrollLeft, clientWidth } = scroller.current as HTMLElement;
    const x = followed.current && sheet.xOf(followed.current) - scrollLeft;
    if (x === undefined || !session.isPlaying.value || (x + zoom > labels && x < clientWidth)) reveal(playhead);
    if (box.width > 0) followed.current = playhead;
  }, [playhead, box.width > 0, session.isPlaying.value]);

  const surface = (): Surface => ({ bench, sheet, ghosts, scroller: scroller.current as HTMLElement });
  const stepZoom = (way: number): void => setterOf(chosenZoom)(ZOOMS[ZOOMS.indexOf(zoom) + way] ?? zoom);
  const enterControls = (): void => controls.current?.querySelector<HTMLElement>("input, select, button")?.focus();
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter") enterControls();
    else if (/^[-+=]$/.test(event.key) && !event.ctrlKey && !event.metaKey) stepZoom(event.key === "-" ? -1 : 1);
    else if (!obeyKey(bench, sheet, event)) return;
    event.preventDefault();
  };
  const press = (event: PointerEvent): void => {
    pressScore(surface(), event);
    if (!study.hasOneWindow && bench.targets.length > 0) study.showSprite();
  };
  const open = (): void => {
    const script = controls.current?.querySelector<HTMLElement>("[data-script]");
    if (cellOf(cursor)?.channel === 0 && script) script.click();
    else if (bench.targets.length > 0) study.showSprite();
    else enterControls();
  };
  const drop = (event: DragEvent): void => {
    const key = event.dataTransfer?.getData(MEMBER_TYPE);
    if (!key) return;
    event.preventDefault();
    placeMember(study, slotOfKey(key), cellOf(cursorUnder(surface(), event)));
  };
  const cursorRow = sheet.numberOf(cursor.row);
  return (
    <>
      <div class="bar tools form score-tools">
        <NumberField
          label="Frame"
          value={playhead}
          onChange={(frame) => frame && goTo(bench, sheet.cursorAt(cursorRow, Math.round(frame)), { looks: true })}
        />
        <button
          type="button"
          aria-label="Insert frame"
          title={`A copy of frame ${playhead}, after it`}
          onClick={() => bench.edit((data) => insertFrame(data, playhead))}
        >
          Insert<span class="roomy"> frame</span>
        </button>
        <button
          type="button"
          aria-label="Delete frame"
          title={`Frame ${playhead}`}
          onClick={() => bench.edit((data) => deleteFrame(data, playhead))}
        >
          Delete<span class="roomy"> frame</span>
        </button>
        <span class="bar form score-view">
          <CheckField label="Only channels in use" value={showsOnlyUsed.value} onChange={setterOf(showsOnlyUsed)} />
          <button type="button" aria-label="Zoom out" onClick={() => stepZoom(-1)}>
            −
          </button>
          <button type="button" aria-label="Zoom in" onClick={() => stepZoom(1)}>
            +
          </button>
        </span>
      </div>
      <div
        class="score"
        role="application"
        aria-label="Channels and frames"
        aria-description={KEYS}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it has keys of its own
        tabIndex={0}
        ref={scroller}
        onScroll={measure}
        onPointerDown={press}
        onDblClick={open}
        onKeyDown={onKeyDown}
        onDragOver={acceptMember}
        onDrop={drop}
      >
        <div
          class="grid"
          style={{
            width: `${sheet.xOf(sheet.frames + 1)}px`,
            height: `${sheet.yOf(sheet.rows.length)}px`,
            "--frame": `${zoom < 14 ? zoom * 5 : zoom}px`,
            "--labels": `${labels}px`,
          }}
        >
          <div class="beyond" style={{ left: `${sheet.xOf(bench.index.score.lastFrame + 1)}px` }} />
          {playhead !== session.player.frame && (
            <div class="playhead left" style={{ left: `${sheet.xOf(session.player.frame) + zoom / 2}px` }} />
          )}
          <div class="playhead" style={{ left: `${sheet.xOf(playhead) + zoom / 2}px` }} />
          <Cells view={view} />
          <Ruler view={view} playhead={playhead} />
          <Labels view={view} />
          {(cursorRow >= 0 || cursor.row === "markers") && (
            <div
              class={cursorRow < 0 ? "cursor above" : "cursor"}
              style={boxOf(sheet, cursorRow, [cursor.frame, cursor.frame], box.top)}
            />
          )}
          <GhostBars sheet={sheet} ghosts={ghosts} scrolled={box.top} />
        </div>
      </div>
      <fieldset
        class="cell-form"
        ref={controls}
        onKeyDown={(event) => event.key === "Escape" && scroller.current?.focus()}
      >
        <legend aria-live="polite">{describeCursor(bench)}</legend>
        <div class="form">
          <CellForm study={study} />
        </div>
      </fieldset>
    </>
  );
}
