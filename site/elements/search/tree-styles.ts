import { type CSSResult, css } from "lit";

/**
 * The tree, the board and the current line have to fit one screen together, on a phone as on a projector. The program's
 * box is a whole number of lines high and scrolls by whole lines, so that none is cut in half.
 */
export const treeStyles: CSSResult = css`
  .walk {
    display: grid;
    grid-template:
      "tree tree" 168px
      "steps steps" auto
      "board story" 176px
      "code code" auto
      "languages languages" auto / minmax(0, 1fr) minmax(0, 1fr);
    gap: 6px 8px;
    --space: 0.5ch;
  }
  .waiting {
    min-height: 560px;
  }
  .top {
    justify-content: space-between;
    gap: 4px 12px;
    margin-bottom: 6px;
    font-variant-numeric: tabular-nums;
  }
  .top label {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .top .field {
    flex-direction: row;
  }
  .top .field > span {
    flex: none;
  }
  gaji-tree-canvas {
    grid-area: tree;
    border-bottom: 1px solid var(--line);
  }
  .steps {
    grid-area: steps;
    gap: 4px 6px;
  }
  .steps > [part="replay"] {
    flex: 1 1 260px;
  }
  .steps > button {
    flex: 1 0 auto;
    padding: 0 6px;
    font-size: 0.87em;
  }
  .steps .narration {
    display: none;
  }
  .walk .board {
    grid-area: board;
    --tallest: 176px;
  }
  .walk .board::before {
    display: none;
  }
  .story {
    grid-area: story;
    overflow: auto;
    padding: 6px 8px;
    font-size: 0.87em;
    line-height: 1.4;
  }
  .story b {
    display: block;
  }
  .walk .source {
    grid-area: code;
    box-sizing: content-box;
    --row: 18px;
    height: calc(5 * var(--row));
    padding: 0;
    border: solid var(--sunken);
    border-width: 4px 0;
    font-size: 12px;
    line-height: var(--row);
    scroll-snap-type: y mandatory;
  }
  .walk .line {
    min-height: var(--row);
    scroll-snap-align: start;
  }
  .walk .languages {
    grid-area: languages;
  }
  .key {
    gap: 2px 14px;
    margin-top: 8px;
  }
  .key span::before {
    content: "";
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 5px;
    border: 1px solid var(--muted);
    border-radius: 50%;
    background: var(--sunken);
  }
  .key .branch::before {
    width: 13px;
    border-radius: 0;
    background: var(--muted);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .key .pruned::before {
    border-color: var(--red);
    background: color-mix(in srgb, var(--red) 22%, var(--surface));
  }
  .key .solution::before {
    border-color: var(--accent);
    background: var(--accent);
  }
  .key .ghost::before {
    border-style: dashed;
    background: none;
  }
  @container (max-width: 519px) {
    .top .field + .total {
      order: 1;
    }
    .top .field > span {
      font-size: 0;
    }
    .top .field {
      gap: 0;
    }
  }
  @container (min-width: 760px) {
    .walk {
      grid-template:
        "tree board" 236px
        "steps board" auto
        "code board" 1fr
        "code story" 104px
        "code languages" auto / minmax(0, 1fr) 330px;
      gap: 6px 16px;
      --space: 1ch;
    }
    .steps > button {
      flex-grow: 0;
      padding: 0 10px;
    }
    .walk .board {
      --tallest: 344px;
    }
    .story {
      font-size: 0.9em;
    }
    .walk .source {
      --row: 20px;
      height: calc(10 * var(--row));
      font-size: 13.5px;
    }
  }
  @container (min-width: 1040px) {
    .walk.tall {
      grid-template:
        "tree tree board" 236px
        "steps steps board" auto
        "code story board" 1fr
        "code languages board" auto / minmax(0, 1fr) 260px 300px;
    }
    .walk.tall .board {
      --tallest: 492px;
    }
  }
`;
