import { loadMovie, type MountOptions, type MovieSource, mount, type Stage } from "exitframe/web";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

interface MovieViewProps {
  readonly load: () => Promise<MovieSource>;
  readonly options?: MountOptions;
  /** Shows the movie as it is after this many milliseconds, as a picture. */
  readonly stillAt?: number;
}

export function MovieView({ load, options, stillAt }: MovieViewProps): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    let stage: Stage | undefined;
    let gone = false;
    const show = async (): Promise<void> => {
      const movie = await loadMovie(await load());
      if (gone || !container.current) return;
      stage = mount(container.current, movie, options);
      stage.paused = stillAt !== undefined;
      stage.player.advance(stillAt ?? 0);
    };
    show().catch((error: Error) => setFailure(error.message));
    return () => {
      gone = true;
      stage?.destroy();
    };
  }, [load]);
  return (
    <div class="movie" ref={container} inert={stillAt !== undefined}>
      {failure && <p role="alert">{failure}</p>}
    </div>
  );
}
