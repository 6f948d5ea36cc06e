import type { Host, NetRequest } from "../player/host/host.ts";
import type { Response } from "../player/input/input.ts";
import type { Notice } from "./notice.ts";

const NO_CONNECTION = 4146;
const NOT_FOUND = 4165;

/** A dialog holds up the whole page, so the visitor gets at least this long between two of them. */
const ALERT_GAP_MS = 3000;

/** Gives the test of whether an address starts with one of `allowed`. */
export function allowing(allowed: readonly string[]): (url: string) => boolean {
  // Comparing whole addresses keeps "https://a.org" from allowing "https://a.org.evil.net", and ".." from climbing.
  const whole = (url: string): string => (URL.canParse(url, location.href) ? new URL(url, location.href).href : "");
  return (url) =>
    allowed.some((start) => /^https?:/.test(whole(url)) && whole(start) && whole(url).startsWith(whole(start)));
}

export type Answer = Pick<Response, "status" | "text">;

/** Makes a request that the page has allowed. */
export function send({ url, body, contentType }: NetRequest): Promise<Answer> {
  const post = contentType && { method: "POST", body, headers: { "content-type": contentType } };
  return fetch(url, { ...post, credentials: "omit", redirect: "error" })
    .then(async (reply) => (reply.ok ? { status: 0, text: await reply.text() } : failureOf(reply)))
    .catch(() => failureOf({}));
}

/** What a script is told of a request that failed. `status` is the server's, if it answered. */
export function failureOf({ status }: { readonly status?: number }): Answer {
  return { status: status === undefined ? NO_CONNECTION : NOT_FOUND, text: "" };
}

/** What a page gives a movie: its clock, its dialogs, and the addresses in `allowed`. */
export function pageHost(allowed: readonly string[], respond: (response: Response) => void, notice: Notice): Host {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  let lastAlertAt = 0;
  const onAlert = (text: string): void => {
    if (Date.now() - lastAlertAt < ALERT_GAP_MS) notice.add(text);
    else alert(text);
    lastAlertAt = Date.now();
  };
  const host = { date: local.toISOString().slice(0, 19), onAlert };
  const allows = allowing(allowed);

  if (allowed.length === 0) return host;
  return {
    ...host,
    onRequest(request) {
      if (allows(request.url))
        void send(request).then((answer) => respond({ kind: "response", id: request.id, ...answer }));
      return allows(request.url);
    },
    onNavigate(url) {
      if (allows(url)) open(url, "_blank", "noopener");
      return allows(url);
    },
  };
}
