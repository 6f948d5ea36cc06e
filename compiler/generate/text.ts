/** Joining strings, and their chunks. */
import { Use } from "../analysis/slot.ts";
import { integerType, Kind, sizes, stringType } from "../analysis/types.ts";
import type { Expression, ExpressionOf } from "../syntax/tree.ts";
import { Binds, bound, type Code, code, templateText } from "./code.ts";
import type { Context } from "./context.ts";
import { asInteger, asText, boxed, returned, stringLiteral } from "./conversions.ts";
import { expression } from "./expressions.ts";

/** A port keeps a joined string in pieces of about this length, so that it can be broken over lines. */
const longestPiece = 90;

export function concatenation(cx: Context, root: ExpressionOf<"binary">): Code {
  const parts: Code[] = [];
  const collect = (node: Expression): void => {
    if (node.kind !== "binary" || (node.operator !== "&" && node.operator !== "&&")) {
      const isConversion =
        node.kind === "call" && node.name.key === "string" && !cx.program.handlersNamed.has("string");
      parts.push(expression(cx, (isConversion && node.args[0]) || node));
      return;
    }
    collect(node.left);
    if (node.operator === "&&") parts.push(stringLiteral(" "));
    collect(node.right);
  };
  collect(root);
  return joined(cx, parts);
}

interface Piece {
  template: string;
  /** Its text, while it has nothing but literals. */
  constant: string | undefined;
  /** Its one part, while it has no other. */
  only: Code | undefined;
}

/** A long literal, cut after spaces. */
function inLengths(part: Code): Code[] {
  const { constant } = part;
  if (typeof constant !== "string" || constant.length <= longestPiece) return [part];
  return (constant.match(new RegExp(`.{1,${longestPiece}}(?: |$)|[^ ]+ ?| `, "gsu")) ?? []).map(stringLiteral);
}

export function joined(cx: Context, parts: readonly Code[]): Code {
  const pieces: Piece[] = [];
  for (const part of cx.isPort ? parts.flatMap(inLengths) : parts) {
    const constant = typeof part.constant === "string" ? part.constant : undefined;
    const only = constant === undefined ? printable(cx, part) : undefined;
    const template = only ? `\${${only.text}}` : templateText(constant ?? "");
    const piece = pieces.at(-1);
    if (!piece || (cx.isPort && piece.template.length + template.length > longestPiece && template.length > 4)) {
      pieces.push({ template, constant, only });
    } else {
      piece.template += template;
      piece.only = undefined;
      piece.constant = piece.constant === undefined || constant === undefined ? undefined : piece.constant + constant;
    }
  }
  const codes = pieces.map(({ template, constant, only }, index) => {
    if (constant !== undefined) return stringLiteral(constant);
    return only && index > 0 ? code(bound(only, Binds.Product), stringType) : code(`\`${template}\``, stringType);
  });
  const [only] = codes;
  if (!only || codes.length > 1) return code(codes.map(({ text }) => text).join(" + "), stringType, Binds.Sum);
  return cx.isPort || only.constant !== undefined ? only : code(`${cx.support("sized")}(${only.text})`, stringType);
}

/** JavaScript prints integers and strings as Lingo does, and nothing else. */
function printable(cx: Context, part: Code): Code {
  if (part.type.kinds !== Kind.Integer) return asText(cx, part);
  part.slot?.noteUse(Use.Text);
  return part;
}

/** As the argument of a function that reads any value as text. */
export function textSource(cx: Context, source: Code): Code {
  source.slot?.noteUse(Use.Text);
  return returned(boxed(cx, source.noted));
}

function chunkSource(cx: Context, node: ExpressionOf<"chunk" | "chunkCount">): Code {
  return textSource(cx, expression(cx, node.source));
}

export function chunkBounds(cx: Context, { first, last }: ExpressionOf<"chunk">): [Code, ...Code[]] {
  const start = asInteger(cx, expression(cx, first));
  return last ? [start, asInteger(cx, expression(cx, last))] : [start];
}

export function readChunk(cx: Context, node: ExpressionOf<"chunk">): Code {
  return cx.call(node.unit, [chunkSource(cx, node), ...chunkBounds(cx, node)], stringType);
}

export function countChunks(cx: Context, node: ExpressionOf<"chunkCount">): Code {
  return cx.call("chunkCount", [chunkSource(cx, node), stringLiteral(node.unit)], integerType(sizes.counter));
}

/** The whole text, with a chunk of it replaced. */
export function replaceChunk(cx: Context, node: ExpressionOf<"chunk">, replacement: Code): Code {
  const name = `with${node.unit.charAt(0).toUpperCase()}${node.unit.slice(1)}`;
  const source = chunkSource(cx, node);
  const [first, ...last] = chunkBounds(cx, node);
  return cx.call(name, [source, first, textSource(cx, replacement), ...last], stringType);
}

export function removeChunk(cx: Context, node: ExpressionOf<"chunk">): Code {
  return cx.call(
    "withoutChunk",
    [chunkSource(cx, node), stringLiteral(node.unit), ...chunkBounds(cx, node)],
    stringType,
  );
}
