import { Member, Player } from "exitframe";
import { loadMovie } from "exitframe/node";
import { expect, it } from "vitest";
import { kinds } from "../../../runtime/player/member/kind.ts";
import { scratchFolder } from "../../support/files.ts";

it("lets no movie change the kinds of member that another has", async () => {
  const known = () => [{ ...kinds }, Object.getOwnPropertyDescriptors(Member.prototype)];
  const before = known();
  const folder = scratchFolder({ "a.ls": "on startMovie\npuppetTransition 1\nput new(#vectorShape).type\nend" });
  const printed = [];
  const player = new Player(await loadMovie(`${folder}/a.ls`));
  player.observe(({ kind, text }) => kind === "put" && printed.push(text));
  player.advance(1000);
  expect(printed).toEqual(["#vectorShape"]);
  expect(known()).toEqual(before);
  expect(() => Object.assign(kinds, { shape: {} })).toThrow(TypeError);
});
