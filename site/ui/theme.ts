import { type CSSResult, css, unsafeCSS } from "lit";
import { boardStyle, FONT, PALETTE } from "../../lib/board-style.js";

function colours(choose: (pair: readonly [light: string, dark: string]) => string): CSSResult {
  const properties = Object.entries(PALETTE).map(([name, pair]) => `--${name}:var(--gaji-${name},${choose(pair)});`);
  return unsafeCSS(properties.join(""));
}

/** Each selector is scoped by a prefix, because CSS nesting is newer than the browsers that we support. */
const shapeRules = boardStyle((name) => `var(--${name})`).replace(/(^|[},])(?=[^{}]*{)/g, "$1.board ");

/**
 * Colours, type and controls. Every component has one outer `.frame`, where nothing of the host page is inherited.
 * Only `light-dark()` can follow the host's `color-scheme`, so a browser without it gets the light colours.
 *
 * `.board` uses CSS "scroll shadows": a shadow is fixed to each edge, and a cover that scrolls with the content hides
 * it once that end is reached. `.board::before` is the "Scroll for more" hint. Its padding, and so its height, is
 * clamped to zero while the board fits, and `/ ""` hides it from screen readers.
 */
export const theme: CSSResult = css`
  :host {
    display: block;
  }
  :host([hidden]) {
    display: none;
  }
  .frame {
    all: initial;
    display: block;
    direction: ltr;
    color-scheme: light;
    visibility: inherit;
    ${colours(([light]) => light)}
    font: var(--gaji-font-size, 15px) / 1.5 var(--gaji-font, ${unsafeCSS(FONT)});
    color: var(--ink);
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
  @supports (color: light-dark(red, red)) {
    .frame {
      color-scheme: inherit;
      ${colours((pair) => `light-dark(${pair})`)}
    }
  }
  .frame,
  .frame * {
    box-sizing: border-box;
  }
  p,
  h1,
  h2,
  h3,
  h4,
  ul,
  ol,
  pre {
    margin: 0;
  }
  a {
    color: var(--accent);
  }
  :focus-visible {
    outline: 2px solid var(--blue);
    outline-offset: 2px;
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 36px;
    min-height: 36px;
    padding: 4px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--surface);
    color: inherit;
    font: inherit;
    line-height: 1.25;
    text-decoration: none;
    cursor: pointer;
    touch-action: manipulation;
  }
  @media (hover: hover) {
    button:hover,
    .button:hover {
      border-color: var(--accent);
    }
  }
  button:disabled,
  button[aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
  .primary,
  button[aria-pressed="true"] {
    background: var(--accent);
    border-color: var(--accent);
    color: var(--surface);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .quiet {
    color: var(--muted);
    font-size: 0.9em;
  }
  .notice {
    padding: 8px 12px;
    border-left: 3px solid var(--accent);
    border-radius: 4px;
    background: var(--sunken);
  }
  .notice.bad {
    border-color: var(--red);
  }
  .notice .row {
    margin-top: 8px;
  }
  .case {
    flex-direction: column;
    align-items: start;
    gap: 0;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .icon {
    width: 16px;
    height: 16px;
    fill: currentColor;
  }
  .replay {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .replay button {
    padding: 0;
    flex: none;
  }
  .replay input {
    flex: 1;
    min-width: 0;
    height: 36px;
    margin: 0 4px;
    accent-color: var(--accent);
  }
  .narration {
    min-height: 1.5em;
    margin-top: 4px;
    font-variant-numeric: tabular-nums;
  }
  .board {
    --tallest: var(--gaji-board-height, min(70vh, 560px));
    max-height: var(--tallest);
    overflow: auto;
    border-radius: 8px;
    --cover: linear-gradient(var(--surface), var(--surface)) no-repeat local;
    --shade: var(--line), transparent;
    background:
      var(--cover) left / 16px 100%,
      var(--cover) right / 16px 100%,
      var(--cover) top / 100% 16px,
      var(--cover) bottom / 100% 16px,
      linear-gradient(to right, var(--shade)) no-repeat left / 14px 100%,
      linear-gradient(to left, var(--shade)) no-repeat right / 14px 100%,
      linear-gradient(var(--shade)) no-repeat top / 100% 14px,
      linear-gradient(to top, var(--shade)) no-repeat bottom / 100% 14px,
      var(--surface);
  }
  .board::before {
    content: attr(data-more);
    content: attr(data-more) / "";
    display: block;
    height: 0;
    padding: 0 8px clamp(0px, (var(--width) * var(--least) - 100%) * 999, 1.5em);
    overflow: hidden;
    color: var(--muted);
    text-align: right;
  }
  .board svg {
    display: block;
    margin: auto;
    width: 100%;
    user-select: none;
    -webkit-user-select: none;
    min-width: calc(var(--width) * var(--least));
    max-width: calc(var(--width) * 1.4);
    max-height: max(var(--tallest), var(--height) * var(--least));
  }
  .board.touchable svg {
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  ${unsafeCSS(shapeRules)}
`;
