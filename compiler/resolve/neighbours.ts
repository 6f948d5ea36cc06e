/** Movies that go to one another often carry copies of one script. Each then calls its own copy. */
import { eachExpression, someStatement } from "../syntax/walk.ts";
import type { HandlerInfo, Program } from "./program.ts";

/** Whether it may still be running, or be run again, once another movie has come. */
function mayOutlive({ changesMovie, owner, tree }: HandlerInfo): boolean {
  const tells = someStatement(tree.body, ({ kind }) => kind === "tell");
  return changesMovie || tells || !owner.isStatic || owner.source.isSwappable === true;
}

/** The movie handlers of a program whose names it can never bring to another movie. */
export function handlersKeptAtHome(program: Program): ReadonlySet<string> {
  const { mentions, runText, foreignWords, movieHandlers, hasUnknownScripts, handlersNamed } = program;
  const isFollowed = (key: string): boolean =>
    !runText.mayName(key) &&
    !mentions.asData.has(key) &&
    !foreignWords.has(key) &&
    !handlersNamed.get(key)?.areSwappable;
  const kept = new Set(hasUnknownScripts ? [] : [...movieHandlers.keys()].filter(isFollowed));
  for (const { tree } of program.handlers().filter(mayOutlive))
    eachExpression(tree.body, (node) => void ("name" in node && kept.delete(node.name.key)));
  return kept;
}
