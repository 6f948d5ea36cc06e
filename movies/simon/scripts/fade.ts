import { Behavior, the } from "exitframe";

/** Shows a sprite in full for a while, then fades it to the blend that it rests at. */
export class Fade extends Behavior {
  rest = 0;
  goneAt = 0;
  fadeTime = 1;

  restAt(blend: number): void {
    this.rest = blend;
    this.show();
  }

  flash(holdTime: number, fadeTime: number): void {
    this.goneAt = the.milliseconds + holdTime + fadeTime;
    this.fadeTime = fadeTime;
    if (!the.actorList.getPos(this)) the.actorList.add(this);
    this.show();
  }

  putOut(): void {
    this.goneAt = 0;
    this.show();
  }

  // It is an actor only while it fades, so that it is not in every frame's messages.
  stepFrame(): void {
    this.show();
    if (the.milliseconds >= this.goneAt) the.actorList.deleteOne(this);
  }

  show(): void {
    const share = Math.min(1, (this.goneAt - the.milliseconds) / this.fadeTime);
    this.sprite.blend = Math.max(this.rest, Math.floor(100 * share));
  }
}
