/**
 * The hidden frame in which Ruffle runs. Its clock, its network and its ways to run script are replaced by ours, and
 * its content policy refuses the same things again, so that a Flash movie reaches nothing but its own picture.
 */
import { download, PATIENCE_MS } from "../download.ts";
import type { Pack } from "../packs/pack.ts";
import { BRIDGE_ADDRESS } from "./bridge.ts";

export interface RuffleFiles {
  /** The addresses of its scripts, in the order that they must run. */
  readonly scripts: readonly string[];
  /** Its WebAssembly. It is gzipped, since few hosts would compress it. */
  readonly code: Pack;
}

export interface RuffleElement extends HTMLElement {
  ruffle(): {
    load(options: object): Promise<void>;
    resume(): void;
    callExternalInterface(name: string, ...args: unknown[]): unknown;
    volume: number;
    readonly metadata: { readonly backgroundColor: string | null } | null;
  };
}

/** One movie in the sandbox. What Ruffle asks for while it is running that movie goes here. */
export interface Tenant {
  readonly bridge: Uint8Array<ArrayBuffer>;
  nextTick?: FrameRequestCallback;
  onAddress(address: string): void;
}

/** What a Flash movie's own relative addresses are resolved against. No such host can exist. */
export const BASE = "https://exitframe.invalid/";

/** Firefox does not give the frame its page's service worker, so the page of an offline app fetches the script for it. */
async function addressForFrame(address: string, signal: AbortSignal): Promise<string> {
  if (!navigator.serviceWorker?.controller) return new URL(address, location.href).href;
  const content = await download(address).catch((cause: Error) => {
    throw new Error(`The Flash player could not be loaded: ${cause.message}.`, { cause });
  });
  const copy = URL.createObjectURL(new Blob([content], { type: "text/javascript" }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(copy));
  return copy;
}

export class Sandbox {
  /** The movie that hears the keys. */
  focused: { readonly canvas: HTMLCanvasElement } | undefined;
  private tenant: Tenant | undefined;
  private starting: Tenant | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly audio = new Set<AudioContext>();

  private constructor(readonly window: Window & typeof globalThis) {}

  /** It lasts until `signal`. */
  static async open(files: RuffleFiles, signal: AbortSignal): Promise<Sandbox> {
    await files.code.arrival();
    const scripts = await Promise.all(files.scripts.map((address) => addressForFrame(address, signal)));
    const sourceOf = (href: string): string =>
      href.startsWith("blob:") ? "blob:" : href.replace(/\?.*/, "").replace(/[;,]/g, encodeURIComponent);
    const sources = scripts.map(sourceOf).join(" ");
    const frame = document.createElement("iframe");
    frame.style.cssText = "position:fixed;left:0;top:0;width:1px;height:1px;border:0;opacity:0;pointer-events:none";
    frame.inert = true;
    signal.addEventListener("abort", () => frame.remove());
    frame.setAttribute("sandbox", "allow-scripts allow-same-origin");
    frame.srcdoc = "<!doctype html><body style='margin:0'>";
    await new Promise((onload) => document.documentElement.append(Object.assign(frame, { onload })));
    const sandbox = new Sandbox(frame.contentWindow as Window & typeof globalThis);
    const inner = sandbox.window.document;
    const content = `default-src 'none'; script-src ${sources} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:; form-action 'none'`;
    inner.head.append(Object.assign(inner.createElement("meta"), { httpEquiv: "Content-Security-Policy", content }));
    sandbox.seal(files.code.content as Uint8Array<ArrayBuffer>);
    // Ruffle would fetch its other scripts by their own names, which a build changes, so they are loaded first.
    for (const src of scripts) {
      await new Promise((onload, reject) => {
        const onerror = (): void => reject(new Error("The Flash player could not be loaded."));
        setTimeout(onerror, PATIENCE_MS);
        inner.head.append(Object.assign(inner.createElement("script"), { src, onload, onerror }));
      });
    }
    return sandbox;
  }

  /** Movies start one at a time, so that it is known whose each request is. */
  start(
    tenant: Tenant,
    width: number,
    height: number,
    options: object,
    prepare: (element: RuffleElement) => Promise<void>,
  ): Promise<void> {
    const started = this.queue.then(async () => {
      const element: RuffleElement = Reflect.get(this.window, "RufflePlayer").newest().createPlayer();
      element.style.cssText = `position:absolute;left:0;top:0;width:${width}px;height:${height}px`;
      this.window.document.body.append(element);
      this.starting = tenant;
      element.ruffle().volume = 0;
      await element
        .ruffle()
        .load({ ...options, base: BASE, urlRewriteRules: [[new this.window.RegExp("^javascript:", "i"), "about:"]] });
      await prepare(element);
    });
    this.queue = started.catch(() => {});
    return started;
  }

  runAs<T>(tenant: Tenant, action: () => T): T {
    this.tenant = tenant;
    try {
      return action();
    } finally {
      this.tenant = undefined;
    }
  }

  /** A Flash movie's sounds go on by themselves, so they are held while the stage is. */
  setAudible(isAudible: boolean): void {
    for (const context of this.audio) {
      if (context.state === "closed") this.audio.delete(context);
      else if ((context.state === "running") !== isAudible) context[isAudible ? "resume" : "suspend"]().catch(() => {});
    }
  }

  private seal(code: Uint8Array<ArrayBuffer>): void {
    const { window, audio } = this;
    let unpacked: ReadableStream | undefined = new Blob([code]).stream().pipeThrough(new DecompressionStream("gzip"));
    const replacements = {
      RufflePlayer: { config: { polyfills: false, publicPath: BASE } },
      requestAnimationFrame: (callback: FrameRequestCallback): number => {
        const tenant = this.tenant ?? this.starting;
        if (tenant) tenant.nextTick = callback;
        return 0;
      },
      fetch: async (request: Request | URL | string): Promise<Response> => {
        const address = typeof request === "object" && "url" in request ? request.url : String(request);
        // Ruffle asks for its own code once, before any movie runs.
        if (unpacked && address.endsWith(".wasm")) {
          const body = await new Response(unpacked).blob();
          unpacked = undefined;
          return new window.Response(body, { headers: { "content-type": "application/wasm" } });
        }
        const bridge = address === BRIDGE_ADDRESS ? this.starting?.bridge : undefined;
        return Object.defineProperty(new window.Response(bridge, { status: bridge ? 200 : 404 }), "url", {
          value: address,
        });
      },
      // Ruffle asks before it opens an address. That is the one place where it tells of a getURL.
      confirm: (question: string): boolean => {
        this.tenant?.onAddress(question.replace(/^The SWF file wants to open the website /, ""));
        return false;
      },
      open: (): null => null,
      // ExternalInterface.call would run the movie's text as script.
      Function: new Proxy(window.Function, { construct: () => () => {} }),
      localStorage: undefined,
      WebSocket: undefined,
      AudioContext: class extends window.AudioContext {
        constructor(options?: AudioContextOptions) {
          super(options);
          audio.add(this);
        }

        /** It fails if its movie ends before the visitor has pressed anything, and Ruffle does not expect that. */
        override resume(): Promise<void> {
          return super.resume().catch(() => {});
        }
      },
    };
    for (const [name, value] of Object.entries(replacements))
      Object.defineProperty(window, name, { value, writable: true });
    window.console.log = (): void => {};
  }
}
