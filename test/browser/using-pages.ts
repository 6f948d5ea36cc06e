/** What a visitor does on the study page and in the rule editor. */
import { expect } from "vitest";

export const DESKTOP = { viewport: { width: 1360, height: 860 } };

export const press = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).click();
export const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
export const textOf = (page, selector) =>
  expect.poll(() => page.locator(selector).first().innerText(), { timeout: 20_000 });
export const watched = (name) => `.values tr:has(th:text-is("${name}")) td`;
export const editor = (page, name = "Lingo") => page.getByRole("textbox", { name, exact: true });
export const typedIn = (page, name?) =>
  editor(page, name).evaluate((element) => element.cmTile.view.state.doc.toString());

/** Takes pairs of what to replace and what replaces it. */
export async function rewriteIn(page, name, ...pairs) {
  let text = await typedIn(page, name);
  for (let at = 0; at < pairs.length; at += 2) text = text.replace(pairs[at], pairs[at + 1]);
  await editor(page, name).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export const rewrite = (page, ...pairs) => rewriteIn(page, "Lingo", ...pairs);

/** Another tab of the same browser. */
export async function anotherTab(page, address = page.url()) {
  const other = await page.context().newPage();
  await other.goto(address);
  return other;
}

export function isOnScreen(locator) {
  return locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
  });
}
