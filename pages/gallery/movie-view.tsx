import { loadMovie, type MountOptions, type MovieSource, mount, type Stage } from "exitframe/web";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { shareSound } from "./shared-sound.ts";

/** A moment of a movie: so many milliseconds in, after this input. */
export interface Still extends Pick<MountOptions, "inputs"> {
  readonly at: number;
}

interface MovieViewProps {
  readonly load: () => Promise<MovieSource>;
  readonly options?: MountOptions;
  /** Shows the movie as a picture, instead of playing it. */
  readonly still?: Still;
}

export function MovieView({ load, options, still }: MovieViewProps): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    let stage: Stage | undefined;
    let stopSharing: (() => void) | undefined;
    let gone = false;
    const show = async (): Promise<void> => {
      const movie = await loadMovie(await load());
      if (gone || !container.current) return;
      stage = mount(container.current, movie, still ? { inputs: still.inputs, seed: 1, onPref: undefined } : options);
      if (!still) stopSharing = shareSound(stage);
      stage.paused = still !== undefined;
      stage.player.advance(still?.at ?? 0);
    };
    show().catch((error: Error) => setFailure(error.message));
    return () => {
      gone = true;
      stopSharing?.();
      stage?.destroy();
    };
  }, [load]);
  return (
    <div class="movie" ref={container} inert={still !== undefined}>
      {failure && !still && (
        <div class="failure">
          <p role="alert">{failure}</p>
          <button type="button" class="button" onClick={() => location.reload()}>
            Try again
          </button>
        </div>
      )}
    </div>
  );
}
