import type { PicturePack } from "../../movie/source.ts";

/** One pack of pictures, which is fetched when it is first asked for. */
export class Download {
  /** In bytes. */
  readonly size: number;
  received = 0;
  files: Map<string, Uint8Array> | undefined;
  private arriving: Promise<Map<string, Uint8Array>> | undefined;

  constructor(readonly pack: PicturePack) {
    this.size = pack.pictures.reduce((sum, [, , , bytes]) => sum + bytes, 0);
  }

  arrival(): Promise<Map<string, Uint8Array>> {
    this.arriving ??= this.fetch().catch((cause) => {
      [this.arriving, this.received] = [undefined, 0];
      throw new Error(`The pictures in ${this.pack.address} could not be loaded.`, { cause });
    });
    return this.arriving;
  }

  private async fetch(): Promise<Map<string, Uint8Array>> {
    const content = new Uint8Array(this.size);
    const response = await fetch(this.pack.address);
    const reader = response.ok ? response.body?.getReader() : undefined;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      content.set(part.value, this.received);
      this.received += part.value.length;
    }
    if (this.received < this.size) throw new Error(`${this.received} of ${this.size} bytes arrived.`);
    let end = 0;
    this.files = new Map(
      this.pack.pictures.map(([file, , , bytes]) => {
        end += bytes;
        return [file, content.subarray(end - bytes, end)];
      }),
    );
    return this.files;
  }
}
