import { html, raw } from "hono/html";
import { boardStyle, FONT, PALETTE } from "../../../lib/board-style.js";
import { sum } from "../../../lib/numbers.js";
import type { Lang } from "../../../lib/prose.js";
import { type Drawing, label, path, type Shape } from "../../../lib/shapes.js";

/** A line under the board. `role` is as a shape's, or `prose` for a sentence. */
export interface Line {
  text: string;
  role?: string;
}

export interface Picture {
  title: string;
  drawing: Drawing;
  description: string;
  caption: Line[];
}

const MARGIN = 12;
const CAPTION_HEIGHT = 24;
/** Room for a line of the caption under the narrowest board. */
const MIN_WIDTH = 360;

const STYLE = [
  `svg{font-family:${FONT}}`,
  boardStyle((name) => PALETTE[name][0]),
  `@media (prefers-color-scheme:dark){${boardStyle((name) => PALETTE[name][1])}}`,
  ".prose{font-weight:400}",
].join("");

function markup(shape: Shape): unknown {
  if (shape.kind === "path") return html`<path class="${shape.role}" d="${shape.d}"/>`;
  const [x, y] = shape.at;
  if (shape.kind === "circle") return html`<circle class="${shape.role}" cx="${x}" cy="${y}" r="${shape.radius}"/>`;
  return html`<text class="${shape.role}" x="${x}" y="${y}">${shape.text}</text>`;
}

/** SVG cannot wrap text, and the reader's font is unknown, so this allows for a wide one: Hangul is square. */
const widthOf = (text: string): number =>
  sum([...text].map((letter) => (letter > "\u1100" ? 15 : letter === " " ? 5.3 : 9)));

function wrapped({ text, role }: Line, width: number): Line[] {
  const rows: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${rows.at(-1)} ${word}`;
    if (rows.length > 0 && widthOf(longer) <= width) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows.map((row) => ({ text: row, role }));
}

/** A self-contained image. It brings its own ground, so it is readable whatever the page's colours are. */
export function svgOf({ title, drawing, description, caption }: Picture, lang: Lang): string {
  const width = Math.max(drawing.width + 2 * MARGIN, MIN_WIDTH);
  const rows = caption.flatMap((line) => wrapped(line, width - 2 * MARGIN));
  const height = drawing.height + rows.length * CAPTION_HEIGHT + 2 * MARGIN;
  const ground = path("ground", `M.5 .5H${width - 0.5}V${height - 0.5}H.5z`);
  const lines = rows.map(({ text, role = "" }, index) =>
    label(role, [width / 2, MARGIN + drawing.height + (index + 0.5) * CAPTION_HEIGHT], text),
  );
  return `${html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" xml:lang="${lang}">
<title>${title}</title><desc>${description}</desc><style>${raw(STYLE)}</style>
${markup(ground)}<g transform="translate(${(width - drawing.width) / 2} ${MARGIN})">${drawing.shapes.map(markup)}</g>${lines.map(markup)}
</svg>`}\n`;
}
