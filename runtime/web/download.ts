/** A server that has sent nothing for this long is given up on, so that a page can say so and offer to try again. */
export const PATIENCE_MS = 20_000;

/** How far some files have come, in bytes. */
export interface Progress {
  readonly size: number;
  readonly received: number;
}

export interface DownloadOptions extends Pick<RequestInit, "credentials" | "redirect"> {
  /** Hears of each part, with the whole length where the server gives one. It may throw to end the download. */
  onProgress?(progress: Progress): void;
}

/** Its message completes "It could not be loaded:". */
export class DownloadError extends Error {
  constructor(
    message: string,
    /** The server's, if it answered. */
    readonly status?: number,
  ) {
    super(message);
  }
}

export async function download(
  address: string,
  { onProgress, ...init }: DownloadOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const request = new AbortController();
  const patiently = async <T>(step: Promise<T>): Promise<T> => {
    const timer = setTimeout(() => request.abort(), PATIENCE_MS);
    try {
      return await step;
    } catch {
      throw new DownloadError(request.signal.aborted ? "the server stopped answering" : "the connection failed");
    } finally {
      clearTimeout(timer);
    }
  };
  const response = await patiently(fetch(address, { ...init, signal: request.signal }));
  if (!response.ok) throw new DownloadError(`the server answered ${response.status}`, response.status);
  const [size, reader] = [Number(response.headers.get("content-length")), response.body?.getReader()];
  const parts: Uint8Array[] = [];
  let received = 0;
  try {
    for (let part = reader && (await patiently(reader.read())); reader && part?.value; ) {
      parts.push(part.value);
      received += part.value.length;
      onProgress?.({ size, received });
      part = await patiently(reader.read());
    }
  } catch (error) {
    request.abort();
    throw error;
  }
  const content = new Uint8Array(received);
  for (const part of parts.reverse()) {
    received -= part.length;
    content.set(part, received);
  }
  return content;
}
