// Reading tree-sitter's nodes. Its grammar is more forgiving than Java's, so the readers refuse a good deal themselves.
import type { Node } from "web-tree-sitter";
import { refuse } from "../errors.js";
import type { Block, ClassDeclaration, Expression, Member, Switch } from "./tree.js";

/** Expressions, statements and classes contain each other, and reach each other's readers through this. */
export interface Reader {
  expression(node: Node): Expression;
  block(node: Node): Block;
  switchOf(node: Node, isExpression: boolean): Switch;
  classOf(node: Node): ClassDeclaration;
  members(body: Node, className: string): Member[];
  /** Members that the language declares by itself, given as source text. */
  implicit(text: string, className: string, line: number): Member[];
}

export const lineOf = (node: Node): number => node.startPosition.row + 1;
export const endLineOf = (node: Node): number => node.endPosition.row + 1;

/** The children that are neither punctuation nor comments. */
export const partsOf = (node: Node | null | undefined): Node[] =>
  node?.namedChildren.filter((child) => !child.isExtra) ?? [];

export const tokensOf = (node: Node): Node[] => node.children.filter((child) => !child.isExtra);

/** A child that the grammar requires. */
export const field = (node: Node, name: string): Node => node.childForFieldName(name) as Node;

export const optional = <Result>(node: Node, name: string, read: (child: Node) => Result): Result | undefined => {
  const child = node.childForFieldName(name);
  return child ? read(child) : undefined;
};

export const childOfType = (node: Node, type: string): Node | undefined =>
  node.children.find((child) => child.type === type);

const RESERVED = new Set(
  `abstract assert boolean break byte case catch char class const continue default do double else enum extends false
  final finally float for goto if implements import instanceof int interface long native new null package private
  protected public return short static strictfp super switch synchronized this throw throws transient true try void
  volatile while`.split(/\s+/),
);

const ORPHANS: Record<string, string> = {
  else: "'else' without 'if'",
  catch: "'catch' without 'try'",
  finally: "'finally' without 'try'",
  case: "orphaned case",
};

/** tree-sitter takes a keyword for a name wherever the keyword cannot stand. */
export function nameOf(node: Node): string {
  const { text } = node;
  if (RESERVED.has(text)) refuse(lineOf(node), ORPHANS[text] ?? "<identifier> expected");
  return text;
}

/** The names in `a.b.c`. */
export const pathOf = (node: Node): string[] => (node.childCount > 0 ? partsOf(node).flatMap(pathOf) : [nameOf(node)]);
