import jsonc, { type Node, type ParseError } from "jsonc-parser";
import type { z } from "zod";
import { nearestName } from "../../runtime/values/index.ts";
import { InputError } from "./input-error.ts";
import { readText } from "./read-file.ts";

export type JsonPath = readonly (string | number)[];

interface Part {
  readonly path: JsonPath;
  readonly json: JsonFile<unknown>;
}

/** A JSON file, checked against a schema, that can say where in its text a field is. */
export class JsonFile<T> {
  readonly value: T;
  private readonly text: string;
  private readonly tree: Node;

  readonly parts: readonly Part[] = [];

  /** `findParts` gives the fields whose values are in other files. They are checked as if they were here. */
  constructor(
    readonly file: string,
    schema: z.ZodType<T>,
    findParts: (tree: Node, json: JsonFile<T>) => readonly Part[] = () => [],
  ) {
    this.text = readText(file);
    this.tree = this.parse();
    this.parts = findParts(this.tree, this);
    const whole = jsonc.getNodeValue(this.tree);
    for (const { path, json } of this.parts) {
      const holder = path.slice(0, -1).reduce((object, step) => object[step], whole);
      holder[path.at(-1) ?? ""] = json.value;
    }
    const result = schema.safeParse(whole, { reportInput: true, error: wording });
    if (!result.success) {
      // A misspelt field is also a missing one, and the spelling is the news.
      const { issues } = result.error;
      throw this.explain(issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue));
    }
    this.value = result.data;
  }

  /** An error at a field or, if that is missing, at the nearest thing that holds it. */
  errorAt(path: JsonPath, problem: string): InputError {
    const part = this.parts.find((each) => each.path.every((step, index) => step === path[index]));
    if (part) return part.json.errorAt(path.slice(part.path.length), problem);
    let node: Node | undefined;
    for (let length = path.length; !node; length--) node = jsonc.findNodeAtLocation(this.tree, path.slice(0, length));
    const field = path
      .map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`))
      .join("")
      .replace(/^\./, "");
    return this.errorAtOffset(node.offset, field ? `${field}: ${problem}` : problem);
  }

  private parse(): Node {
    const errors: ParseError[] = [];
    let tree: Node | undefined;
    try {
      tree = jsonc.parseTree(this.text, errors, { allowTrailingComma: true });
    } catch {
      throw new InputError(this.file, "This JSON is nested too deeply.");
    }
    const [error] = errors;
    if (tree && !error) return tree;
    const problem = error
      ? jsonc
          .printParseErrorCode(error.error)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase()
      : "it is empty";
    throw this.errorAtOffset(error?.offset ?? 0, `This is not valid JSON: ${problem}.`);
  }

  private explain(issue: z.core.$ZodIssue, outer: JsonPath = []): InputError {
    const path = [...outer, ...issue.path] as JsonPath;
    if (issue.code === "unrecognized_keys") return this.errorAt([...path, issue.keys[0] ?? ""], issue.message);
    // Of the forms that a field may take, the one that matched furthest is the one that was meant.
    const deeper =
      issue.code === "invalid_union" &&
      issue.errors.flat().find((inner) => inner.path.length > 0 || inner.code === "unrecognized_keys");
    if (deeper) return this.explain(deeper, path);
    const forms = issue.code === "invalid_union" ? issue.errors.flat() : [];
    const closest = forms.find(({ code }) => code === "custom") ?? forms.find(({ code }) => code !== "invalid_type");
    const types = forms.flatMap((form) => (form.code === "invalid_type" ? form.expected : []));
    const expected =
      types.length > 0 ? `expected ${[...new Set(types)].join(" or ").replace("tuple", "array")}` : undefined;
    return this.errorAt(path, closest?.message ?? expected ?? issue.message);
  }

  private errorAtOffset(offset: number, problem: string): InputError {
    const lines = this.text.slice(0, offset).split(/\r\n?|\n/);
    return new InputError(this.file, problem, lines.length, (lines.at(-1)?.length ?? 0) + 1);
  }
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.input === undefined) return "This field is missing.";
  if (issue.code === "invalid_union" && issue.discriminator && Array.isArray(issue.options)) {
    const given = (issue.input as Record<string, unknown>)[issue.discriminator];
    const nearest = typeof given === "string" && nearestName(given, issue.options.map(String));
    const advice = nearest ? `Did you mean "${nearest}"?` : `It must be one of ${issue.options.join(", ")}.`;
    return `${given === undefined ? "This field is missing." : `There is no such ${issue.discriminator}.`} ${advice}`;
  }
  if (issue.code !== "unrecognized_keys") return undefined;
  const known = Object.keys((issue.inst as z.ZodObject | undefined)?.shape ?? {});
  const nearest = nearestName(issue.keys[0] ?? "", known);
  return `There is no such field.${nearest ? ` Did you mean "${nearest}"?` : ""}`;
}
