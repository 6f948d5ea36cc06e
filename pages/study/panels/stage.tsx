import { effect } from "@preact/signals";
import { mount, type Stage } from "exitframe/web";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { boundsOf } from "../../../runtime/player/sprite/geometry.ts";
import { type PanelProps, useSession } from "../study.ts";

/** How often the panels follow a playing movie. */
const refreshMs = 100;

interface StageProps extends PanelProps {
  readonly speed: number;
  readonly isPicking: boolean;
  readonly onPick: () => void;
}

export function StageView({ study, speed, isPicking, onPick }: StageProps): JSX.Element {
  const session = useSession(study);
  const host = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>(null);
  useEffect(() => {
    const mounted = mount(host.current as HTMLElement, session.movie, { prefs: {}, keys: "page" });
    study.focusStage = (): void => mounted.focus();
    stage.current = mounted;
    let rewinds = -1;
    const stopFollowing = effect(() => {
      session.revision.value;
      mounted.paused = !session.isPlaying.value;
      if (rewinds !== session.rewinds) mounted.player = session.player;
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

  const { player } = session;
  const { width, height } = player.movie.data.stage;
  const picked = player.channels.sprites.find(({ number, member }) => number === study.pickedSprite.value && member);
  const [left = 0, top = 0, right = 0, bottom = 0] = picked ? boundsOf(picked) : [];
  const share = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  const pick = (event: MouseEvent): void => {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const [x, y] = [
      ((event.clientX - box.left) * width) / box.width,
      ((event.clientY - box.top) * height) / box.height,
    ];
    study.pickedSprite.value = player.mouse.spriteAt(Math.floor(x), Math.floor(y), ({ blend }) => blend > 0)?.number;
    onPick();
  };
  return (
    <div class="stage" style={{ "--shape": width / height }}>
      <div ref={host} />
      {picked && (
        <div
          class="outline"
          style={{
            left: share(left, width),
            top: share(top, height),
            width: share(right - left, width),
            height: share(bottom - top, height),
          }}
        />
      )}
      {/* The Sprite tab has the same choice for the keyboard. */}
      {(isPicking || !session.isPlaying.value) && <div class="picker" aria-hidden="true" onClick={pick} />}
    </div>
  );
}
