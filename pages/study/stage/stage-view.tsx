import { effect } from "@preact/signals";
import { mount, type Stage } from "exitframe/web";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CastIndex, isScript } from "../../../editing/cast-index.ts";
import { placeMember } from "../cast/placing.ts";
import { acceptMember, MEMBER_TYPE } from "../panels/dragging.ts";
import { slotOfKey } from "../panels/fields.tsx";
import { type PanelProps, useSession } from "../study.ts";
import { Arranger, Outlines } from "./arranger.tsx";
import { spriteAt, stagePoint } from "./gestures.ts";

/** How often the panels follow a playing movie. */
const refreshMs = 100;

interface StageProps extends PanelProps {
  readonly speed: number;
  readonly isPicking: boolean;
  readonly onPick: () => void;
}

export function StageView({ study, speed, isPicking, onPick }: StageProps): JSX.Element {
  const session = useSession(study);
  const { bench } = study;
  const host = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>(null);
  useEffect(() => {
    const mounted = mount(host.current as HTMLElement, session.movie, { prefs: {}, keys: "page" });
    study.focusStage = (): void => mounted.focus();
    stage.current = mounted;
    let rewinds = -1;
    const stopFollowing = effect(() => {
      const { player } = bench;
      mounted.paused = !session.isPlaying.value || player !== session.player;
      if (rewinds !== session.rewinds || player !== mounted.player) mounted.player = player;
      rewinds = session.rewinds;
    });
    const timer = setInterval(() => session.isPlaying.peek() && study.refresh(), refreshMs);
    return () => {
      clearInterval(timer);
      stopFollowing();
      mounted.destroy();
    };
  }, [study]);
  useEffect(() => {
    if (stage.current) stage.current.speed = speed;
  }, [speed]);

  const drop = (event: DragEvent): void => {
    const key = event.dataTransfer?.getData(MEMBER_TYPE);
    if (!key) return;
    event.preventDefault();
    const [slot, place] = [slotOfKey(key), stagePoint(bench, host.current as HTMLElement, event)];
    const member = CastIndex.of(bench.data).get(slot).data;
    const under = isScript(member) ? spriteAt(bench, place) : undefined;
    placeMember(study, slot, under && { channel: under.number, frame: bench.frame }, place);
  };
  const { width, height } = bench.data.stage;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: each member has a button that does what a drop does
    <div class="stage" style={{ "--shape": width / height }} onDragOver={acceptMember} onDrop={drop}>
      <div ref={host} />
      {isPicking || !session.isPlaying.value ? <Arranger study={study} onPick={onPick} /> : <Outlines study={study} />}
    </div>
  );
}
