/** Shows each video sprite with a video element, which is kept at the place that the movie's clock gives. */
import { FULL_VOLUME, playbackOf, type VideoPlayback } from "../../members/video/playback.ts";
import type { Follower } from "../../movie/movie.ts";
import type { Player } from "../../player/player.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { fail, fetchMedia, type PageViewing, type SpriteMedia, spriteFollower } from "../followers.ts";

/** In seconds. A playing video is left alone while it is this near, since each seek is heard. */
const DRIFT_WHILE_PLAYING = 0.25;
const DRIFT_WHILE_STILL = 0.02;
/** The rates that browsers play at. At any other, and backwards, the video is stepped. */
const [SLOWEST, FASTEST] = [0.0625, 16];

class VideoElement implements SpriteMedia {
  private readonly video = document.createElement("video");
  private readonly still = document.createElement("canvas");
  private isDestroyed = false;
  private shownTime: number | undefined;

  constructor(
    private readonly playback: VideoPlayback,
    player: Player,
  ) {
    const { video } = this;
    Object.assign(video, { playsInline: true, muted: true, preload: "auto" });
    video.onerror = (): void => fail(playback, player, new Error("this browser cannot decode its file"));
    // After a seek, the picture comes a little later than the time does.
    const noteNewPicture = (): void => {
      this.shownTime = Number.NaN;
      video.requestVideoFrameCallback?.(noteNewPicture);
    };
    video.requestVideoFrameCallback?.(noteNewPicture);
    // Fetched whole, since not every server answers the requests for ranges that seeking makes.
    fetchMedia(playback, player).then(
      (file) => {
        if (!this.isDestroyed) video.src = URL.createObjectURL(file);
      },
      (error) => fail(playback, player, error),
    );
  }

  follow(_sprite: Channel, { player, paused, speed, volume, muted }: PageViewing): void {
    const { video, playback } = this;
    if (video.readyState < video.HAVE_CURRENT_DATA || video.seeking) return;
    this.showPicture(player);
    const rate = paused || player.finished ? 0 : playback.rate * speed;
    const plays = rate >= SLOWEST && rate <= FASTEST;
    const time = Math.min(playback.position / 1000, video.duration);
    // Browsers allow sound only after a press.
    video.muted = muted || !player.sounds.enabled || !playback.has("sound") || !navigator.userActivation?.hasBeenActive;
    video.volume = (volume * playback.volume) / FULL_VOLUME;
    if (plays && video.playbackRate !== rate) video.playbackRate = rate;
    if (Math.abs(video.currentTime - time) > (plays ? DRIFT_WHILE_PLAYING : DRIFT_WHILE_STILL))
      video.currentTime = time;
    // If the browser refuses, the seeking above still steps the picture along.
    if (plays && video.paused && !video.ended) video.play().catch(() => {});
    else if (!plays) video.pause();
  }

  hide(): void {
    this.video.pause();
  }

  destroy(): void {
    const { video } = this;
    this.isDestroyed = true;
    URL.revokeObjectURL(video.src);
    video.onerror = null;
    video.removeAttribute("src");
    video.load();
  }

  /** The picture is copied, since the element has none while it seeks. */
  private showPicture(player: Player): void {
    const { video, still } = this;
    if (video.currentTime === this.shownTime || video.videoWidth === 0) return;
    if (!this.playback.picture) Object.assign(still, { width: video.videoWidth, height: video.videoHeight });
    this.shownTime = video.currentTime;
    still.getContext("2d")?.drawImage(video, 0, 0, still.width, still.height);
    this.playback.picture = still;
    player.revision++;
  }
}

export function videoFollower(): Follower {
  return spriteFollower("video", playbackOf, (playback, _sprite, player) => new VideoElement(playback, player));
}
