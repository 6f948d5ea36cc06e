import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import {
  chromiumPath,
  HOW_TO_GET_CHROMIUM,
  launchChromium,
  serveFolder,
  serveSite,
} from "../../tools/node/chromium.ts";
import { buildSite } from "../../tools/site/site.ts";
import { gallerySite } from "../../tools/site/sites.ts";
import { oncePerRun } from "../support/once-per-run.ts";

if (!chromiumPath && process.env.REQUIRE_CHROMIUM) throw new Error(HOW_TO_GET_CHROMIUM);
if (!chromiumPath) console.warn(`Skipping the browser tests. ${HOW_TO_GET_CHROMIUM}`);

/** `describe`, skipped where there is no browser. */
export const describeInChromium = describe.skipIf(!chromiumPath);

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export async function serveGallery() {
  return serveFolder(await oncePerRun("gallery", async (folder) => buildSite(await gallerySite(), folder)));
}

async function serve(describeSite) {
  return describeSite === gallerySite ? serveGallery() : serveSite(await describeSite());
}

/**
 * Call inside `describeInChromium`. Returns `open(path, options)`, which gives a fresh page; a path is taken from the
 * site, if there is one. `options.before(page)` runs before it loads. An uncaught error in the page fails the test.
 */
export function useChromium(describeSite?) {
  let browser;
  let server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), describeSite && serve(describeSite)]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));
  async function load(path, { before, ...options }, onOpen) {
    const context = await browser.newContext({ viewport: { width: 1100, height: 800 }, ...options });
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    onOpen(context, errors);
    await before?.(page);
    await page.goto(new URL(path, server?.address).href);
    return page;
  }
  const open = (path = "", options = {}) =>
    load(path, options, (context, errors) =>
      onTestFinished(async () => {
        await context.close();
        expect(errors).toEqual([]);
      }),
    );
  /** Gives a function for one page that several tests use in turn, since opening one costs more than most tests. */
  open.shared = (path, options = {}) => {
    let [page, errors] = [undefined, []];
    afterAll(async () => (await page)?.context().close());
    return () => {
      onTestFinished(() => expect(errors.splice(0)).toEqual([]));
      page ??= load(path, options, (_, heard) => {
        errors = heard;
      });
      return page;
    };
  };
  return open;
}

/** Of the whole page, or of what a selector finds. By default, against every rule. */
export async function axeViolations(page, within = "html", runOnly = undefined) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const run = async ([within, runOnly]) =>
    (await window.axe.run(within, { runOnly, resultTypes: ["violations"] })).violations;
  const violations = await page.evaluate(run, [within, runOnly]);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

/** Runs in a page. Notes the pitch and length of each sound that reaches the speakers, in `window.heard`. */
export function noteSounds() {
  window.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    const samples = this.buffer.getChannelData(0);
    const rises = samples.filter((sample, at) => sample > 0 && samples[at - 1] <= 0).length;
    if (samples.length > 1) window.heard.push({ hertz: rises / this.buffer.duration, seconds: this.buffer.duration });
    return start.apply(this, args);
  };
}

/** Pass it as `before`. */
export const listenToSpeakers = (page) => page.addInitScript(noteSounds);
