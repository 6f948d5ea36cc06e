import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MemberReference } from "../../../runtime/movie/data.ts";
import { scriptOf } from "../../../runtime/player/scripts/scripts.ts";
import { lanesOf, type ScoreSpan, spansIn } from "../session/score-window.ts";
import { type PanelProps, useSession } from "../study.ts";

const [rowHeight, headHeight, labelWidth, narrowestFrame, widestFrame] = [28, 44, 64, 26, 200];

/** Only what is in view is drawn, so a score of any size costs the same. */
export function ScorePanel({ study }: PanelProps): JSX.Element {
  const { player } = useSession(study);
  const { data } = player.movie;
  const { markers, lastFrame } = player.score;
  const lanes = useMemo(() => lanesOf(data), [data]);
  const scroller = useRef<HTMLElement>(null);
  const [view, setView] = useState({ left: 0, top: 0, width: 600, height: 400 });
  const measure = (): void => {
    const { scrollLeft = 0, scrollTop = 0, clientWidth = 0, clientHeight = 0 } = scroller.current ?? {};
    setView({ left: scrollLeft, top: scrollTop, width: clientWidth, height: clientHeight });
  };
  useEffect(() => {
    const resizes = new ResizeObserver(measure);
    resizes.observe(scroller.current as HTMLElement);
    return () => resizes.disconnect();
  }, []);
  const frameWidth = Math.max(narrowestFrame, Math.min(Math.floor((view.width - labelWidth) / lastFrame), widestFrame));
  const xOf = (frame: number): number => labelWidth + (frame - 1) * frameWidth;
  const frames = [
    1 + Math.floor(view.left / frameWidth),
    Math.min(lastFrame, Math.ceil((view.left + view.width) / frameWidth)),
  ] as const;
  const rows = [Math.floor(view.top / rowHeight), Math.ceil((view.top + view.height) / rowHeight)] as const;
  useEffect(() => {
    const isSeen = player.frame >= frames[0] && xOf(player.frame + 1) <= view.left + view.width;
    if (!isSeen) scroller.current?.scrollTo({ left: xOf(player.frame) - view.width / 3 });
  }, [player.frame]);

  const titleOf = (reference: MemberReference): string =>
    typeof reference === "string" ? reference : player.cast.get(reference).title;
  const scriptsOf = ({ behaviors = [] }: ScoreSpan): string[] => behaviors.map((each) => titleOf(scriptOf(each)));
  const open = (row: number, span: ScoreSpan): void => {
    const script = study.project.scripts.find(({ name }) => name === scriptsOf(span)[0]);
    if (row === 0 && script) study.showScript(script.file);
    if (!lanes[row]?.channel) return;
    study.pickedSprite.value = span.channel;
    study.sideTab.value = "Sprite";
  };
  const numbers = Array.from({ length: Math.max(0, frames[1] - frames[0] + 1) }, (_, index) => frames[0] + index);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section class="score" aria-label="Channels and frames" tabIndex={0} ref={scroller} onScroll={measure}>
      <div
        class="grid"
        style={{
          width: `${xOf(lastFrame + 1)}px`,
          height: `${headHeight + lanes.length * rowHeight}px`,
          "--frame": `${frameWidth}px`,
        }}
      >
        {spansIn(lanes, rows, frames).map(({ row, span }) => {
          const [first, last] = [Math.max(span.frames[0], frames[0]), Math.min(span.frames[1], frames[1])];
          const shown = span.member === undefined ? [] : [titleOf(span.member)];
          const text = [...shown, ...scriptsOf(span)].join(" · ");
          const isPicked = row > 0 && lanes[row]?.channel === study.pickedSprite.value;
          return (
            <button
              key={`${row} ${span.frames[0]}`}
              type="button"
              class={`span ${span.behaviors?.length ? "scripted" : ""} ${isPicked ? "picked" : ""}`}
              title={text}
              aria-label={`${text}, channel ${lanes[row]?.title}, frames ${span.frames.join(" to ")}`}
              style={{
                left: `${xOf(first)}px`,
                top: `${headHeight + row * rowHeight + 2}px`,
                width: `${(last - first + 1) * frameWidth - 2}px`,
              }}
              onClick={() => open(row, span)}
            >
              {text}
            </button>
          );
        })}
        <div class="playhead" style={{ left: `${xOf(player.frame)}px`, width: `${frameWidth - 2}px` }} />
        <div class="channels" style={{ left: `${view.left}px` }}>
          {lanes.slice(rows[0], rows[1] + 1).map(({ title }, offset) => (
            <span key={title} style={{ top: `${headHeight + (rows[0] + offset) * rowHeight}px` }}>
              {title}
            </span>
          ))}
        </div>
        <div class="ruler" style={{ top: `${view.top}px` }}>
          {markers.flatMap(({ name, frame }) =>
            frame >= frames[0] && frame <= frames[1] ? (
              <b key={`${frame} ${name}`} style={{ left: `${xOf(frame)}px` }}>
                {name}
              </b>
            ) : (
              []
            ),
          )}
          {numbers.flatMap((frame) =>
            frame === player.frame || frameWidth > 40 || frame % 5 === 0 || frame === 1 ? (
              <span
                key={frame}
                aria-current={frame === player.frame}
                style={{ left: `${xOf(frame)}px`, minWidth: `${frameWidth - 2}px` }}
              >
                {frame}
              </span>
            ) : (
              []
            ),
          )}
        </div>
      </div>
    </section>
  );
}
