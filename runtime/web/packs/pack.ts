import { download, type Progress } from "../download.ts";

/** A file of a known size, such as many pictures end to end. It is fetched when it is first asked for. */
export class Pack implements Progress {
  received = 0;
  content: Uint8Array<ArrayBuffer> | undefined;
  private arriving: Promise<void> | undefined;

  /** `what` names it in messages. */
  constructor(
    private readonly address: string,
    readonly size: number,
    private readonly what = "The movie's pictures",
  ) {}

  arrival(): Promise<void> {
    this.arriving ??= this.fetch().catch((cause: Error) => {
      [this.arriving, this.received] = [undefined, 0];
      throw new Error(`${this.what} could not be loaded: ${cause.message}.`, { cause });
    });
    return this.arriving;
  }

  private async fetch(): Promise<void> {
    const content = await download(this.address, { onProgress: ({ received }) => Object.assign(this, { received }) });
    if (content.length !== this.size) throw new Error(`${content.length} bytes arrived, in place of ${this.size}`);
    this.content = content;
  }
}
