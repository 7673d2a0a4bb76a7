// A source's syntax tree, as tree-sitter reads it, and changes to the source that are made by way of that tree.
import type { Node, Parser } from "web-tree-sitter";

/** Each is the npm package `tree-sitter-NAME`. Its src/node-types.json lists the types and fields of its nodes. */
export const GRAMMARS = ["cpp", "java", "python", "javascript"] as const;
export type Grammar = (typeof GRAMMARS)[number];

/** A tree as plain data, which a worker can post. */
export interface PlainNode {
  type: string;
  role?: string;
  isNamed: boolean;
  start: number;
  end: number;
  line: number;
  children: PlainNode[];
}

/** A host's parser. It gives nothing for a source that the grammar cannot read whole. */
export type Parse = (source: string, grammar: Grammar) => Promise<PlainNode | undefined>;

function plain(node: Node, role?: string): PlainNode {
  const { type, isNamed, startIndex: start, endIndex: end, startPosition } = node;
  const children = node.children.flatMap((child, at) =>
    child.isExtra ? [] : plain(child, node.fieldNameForChild(at) ?? undefined),
  );
  return { type, role, isNamed, start, end, line: startPosition.row + 1, children };
}

/** The grammar for C++ finds fault with a space at the end of an `#include`, and reads on rightly. */
const isWhole = ({ isError, children }: Node): boolean =>
  !isError && children.every(({ hasError, type }) => !hasError || type === "preproc_include");

/** What both hosts do, once `parser` has its grammar. Comments are left out. */
export function plainTree(parser: Parser, source: string): PlainNode | undefined {
  const tree = parser.parse(source);
  try {
    return tree && isWhole(tree.rootNode) ? plain(tree.rootNode) : undefined;
  } finally {
    tree?.delete();
  }
}

export class Syntax {
  /** The grammar's name for it. That of a keyword or an operator is its text. */
  readonly type: string;
  /** The field of its parent that it fills, such as `left` or `body`. */
  readonly role: string | undefined;
  /** False for keywords, operators and punctuation. */
  readonly isNamed: boolean;
  readonly start: number;
  readonly end: number;
  /** Where it starts, from 1. */
  readonly line: number;
  readonly children: readonly Syntax[];

  constructor(
    node: PlainNode,
    readonly source: string,
    readonly parent?: Syntax,
  ) {
    this.type = node.type;
    this.role = node.role;
    this.isNamed = node.isNamed;
    this.start = node.start;
    this.end = node.end;
    this.line = node.line;
    this.children = node.children.map((child) => new Syntax(child, source, this));
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  /** Its children without keywords, operators and punctuation. */
  get parts(): Syntax[] {
    return this.children.filter(({ isNamed }) => isNamed);
  }

  is(...types: readonly string[]): boolean {
    return types.includes(this.type);
  }

  field(role: string): Syntax | undefined {
    return this.children.find((child) => child.role === role);
  }

  /** Itself and everything below it, in the source's order. With `types`, only the nodes of those. */
  all(...types: readonly string[]): Syntax[] {
    const own = types.length === 0 || this.is(...types) ? [this] : [];
    return [...own, ...this.children.flatMap((child) => child.all(...types))];
  }

  /** The nearest node above it that has one of these types. */
  inside(...types: readonly string[]): Syntax | undefined {
    return this.parent?.is(...types) ? this.parent : this.parent?.inside(...types);
  }
}

/** Changes to a source. Unlike splices they nest, so a node and a part of it may both be changed. No line moves. */
export class Rewrite {
  private readonly changes = new Map<Syntax, ((text: string) => string)[]>();

  constructor(private readonly root: Syntax) {}

  /** `change` gets the node's text with the changes within it, and with its own earlier ones. It may add no line. */
  change(node: Syntax, change: (text: string) => string): void {
    this.changes.set(node, [...(this.changes.get(node) ?? []), change]);
  }

  wrap(node: Syntax, before: string, after = ""): void {
    this.change(node, (text) => before + text + after);
  }

  /** A node's text with its changes. The new lines that a change drops are put back after it. */
  textOf(node: Syntax): string {
    const { source, children } = node;
    let [text, done] = ["", node.start];
    for (const child of children) {
      text += source.slice(done, child.start) + this.textOf(child);
      done = child.end;
    }
    text += source.slice(done, node.end);
    const changes = this.changes.get(node);
    if (!changes) return text;
    const changed = changes.reduce((before, change) => change(before), text);
    return changed + "\n".repeat(text.split("\n").length - changed.split("\n").length);
  }

  get source(): string {
    const { source, start, end } = this.root;
    return source.slice(0, start) + this.textOf(this.root) + source.slice(end);
  }
}
