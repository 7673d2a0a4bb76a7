// Takes the program out of a write-up in Markdown.
import { blanking, QUOTED, TRIPLE_QUOTED } from "./source.js";

interface Block {
  /** The first word after the opening fence, such as `python`. */
  tag: string;
  /** The number of its first line of code. */
  line: number;
  lines: string[];
}

const FENCE = /^(\s*)(`{3,}|~{3,})\s*([^\s`]*)[^`]*$/;

/** A fence inside one of these belongs to a program that quotes some Markdown. */
const withoutLongComments = blanking(/^[ \t]*\/\*[\s\S]*?\*\//, TRIPLE_QUOTED, QUOTED);

function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  let open: { fence: string; indent: RegExp } | undefined;
  for (const [index, line] of text.split("\n").entries()) {
    const [, indent = "", fence, tag = ""] = FENCE.exec(line) ?? [];
    if (!open && fence) {
      // A block inside a list is indented as a whole.
      open = { fence, indent: new RegExp(`^\\s{0,${indent.length}}`) };
      blocks.push({ tag: tag.toLowerCase(), line: index + 2, lines: [] });
    } else if (open && fence?.startsWith(open.fence) && !tag) open = undefined;
    else if (open) blocks[blocks.length - 1].lines.push(line.replace(open.indent, ""));
  }
  return blocks;
}

/** A block with less than this share of the most calls in any is an excerpt, or a sample. */
const WHOLE_PROGRAM = 0.6;

/**
 * The program in a write-up, on the lines that it has there, or nothing if the text is no write-up. Of several whole
 * programs it is the last, since a write-up goes from its first attempt to the one that passed.
 */
export function programInWriteUp(text: string): { source: string; line: number; tag: string } | undefined {
  if (
    !withoutLongComments(text)
      .split("\n")
      .some((line) => FENCE.test(line))
  )
    return undefined;
  const blocks = blocksIn(text);
  const sizeOf = ({ lines }: Block): number => lines.join("").split("(").length - 1;
  const largest = Math.max(1, ...blocks.map(sizeOf));
  const block = blocks.findLast((one) => sizeOf(one) >= WHOLE_PROGRAM * largest);
  return (
    block && { source: `${"\n".repeat(block.line - 1)}${block.lines.join("\n")}\n`, line: block.line, tag: block.tag }
  );
}
