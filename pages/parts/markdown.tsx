import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { type ComponentChildren, Fragment, h, type JSX } from "preact";
import { useMemo } from "preact/hooks";

const PLAIN_TAGS = { paragraph: "p", blockquote: "blockquote", strong: "strong", em: "em", del: "del" } as const;

interface MarkdownProps {
  readonly text: string;
}

/** Markdown from anyone. It is built as elements, never as HTML, so tags in it stay text. Pictures are not fetched. */
export function Markdown({ text }: MarkdownProps): JSX.Element {
  return <div class="markdown">{useMemo(() => nodesOf(Lexer.lex(text)), [text])}</div>;
}

function nodesOf(tokens: readonly Token[] = []): ComponentChildren {
  return h(Fragment, null, ...tokens.map((token) => nodeOf(token as MarkedToken)));
}

function nodeOf(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case "paragraph":
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return h(PLAIN_TAGS[token.type], null, nodesOf(token.tokens));
    case "heading":
      return h(`h${token.depth}`, null, nodesOf(token.tokens));
    case "list":
      return h(token.ordered ? "ol" : "ul", null, ...token.items.map((item) => h("li", null, nodesOf(item.tokens))));
    case "table":
      return h(
        "table",
        null,
        h("tbody", null, rowOf("th", token.header), ...token.rows.map((row) => rowOf("td", row))),
      );
    case "code":
      return h("pre", { tabIndex: 0 }, token.text);
    case "codespan":
      return h("code", null, token.text);
    case "link":
      // Any other address is a script, or a file that the site does not have.
      if (!/^https?:\/\//i.test(token.href)) return nodesOf(token.tokens);
      return h("a", { href: token.href, target: "_blank", rel: "noreferrer" }, nodesOf(token.tokens));
    case "text":
      return token.tokens ? nodesOf(token.tokens) : token.text;
    case "br":
    case "hr":
      return h(token.type, null);
    case "space":
    case "def":
      return null;
    default:
      return "text" in token ? token.text : token.raw;
  }
}

function rowOf(tag: "th" | "td", cells: readonly Tokens.TableCell[]): ComponentChildren {
  return h("tr", null, ...cells.map((cell) => h(tag, null, nodesOf(cell.tokens))));
}
