import { type CSSResult, css } from "lit";

/**
 * A query container has no width of its own. So where the host shrinks to its content, as in a flex row or a table
 * cell, the empty `.natural-width` gives it one.
 */
export const elementStyles: CSSResult = css`
  .natural-width {
    display: grid;
    grid-template-columns: minmax(200px, 600px);
    overflow: hidden;
  }
  .frame {
    container-type: inline-size;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: var(--gaji-radius, 12px);
    background: var(--surface);
  }
  .top,
  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 6px 12px;
  }
  .answer {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 40px;
  }
  .answer strong {
    font-size: 2em;
    line-height: 1;
    color: var(--accent);
    font-variant-numeric: tabular-nums;
  }
  .answer.bad strong {
    color: var(--red);
  }
  [part="output"] {
    margin-right: auto;
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 6px 16px;
  }
  .controls > :first-child {
    flex: 1 1 220px;
    min-width: 0;
  }
  .modes {
    display: flex;
  }
  .modes button {
    padding: 4px 10px;
    white-space: nowrap;
  }
  .modes button:not(:first-child) {
    margin-left: -1px;
    border-top-left-radius: 0;
    border-bottom-left-radius: 0;
  }
  .modes button:not(:last-child) {
    border-top-right-radius: 0;
    border-bottom-right-radius: 0;
  }
  .reason {
    flex: 1;
  }
  :host([hide-answer]) .reason {
    display: none;
  }
  @container (max-width: 560px) {
    .top {
      gap: 0 12px;
    }
    .reason {
      order: 1;
      flex-basis: 100%;
      min-height: 1.5em;
    }
  }
  @container (max-width: 460px) {
    .modes,
    .modes button {
      flex: 1;
    }
    .modes {
      flex-basis: 100%;
    }
  }
  .message:empty {
    position: absolute;
  }
  .notes {
    order: 2;
    flex-basis: 100%;
    margin-top: 4px;
    padding: 8px 12px;
    border-left: 3px solid var(--hue-7);
    border-radius: 4px;
    background: color-mix(in srgb, var(--hue-7) 18%, var(--surface));
  }
  .notes button {
    margin-top: 6px;
  }
  .play {
    display: contents;
  }
  .frame .pair .reason {
    display: block;
    flex: 1 1 0;
    min-height: 0;
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  :host([fit]),
  :host([fit]) .frame {
    height: 100%;
  }
  :host([fit]) .frame {
    gap: 4px;
    padding: 8px;
    overflow: auto;
  }
  :host([fit]) :is(.frame, .play) > * {
    flex: none;
  }
  :host([fit]) .play > .board {
    flex: 1;
    min-height: 90px;
    max-height: none;
  }
  :host([fit]) .board::before {
    display: none;
  }
  :host([fit]) .board svg {
    height: 100%;
    min-width: 0;
    min-height: calc(var(--height) * var(--least) / 3);
    max-height: none;
  }
  @media (max-height: 520px) {
    :host([fit]) :is(.moves, .hint, .reason) {
      display: none;
    }
  }
  @media (max-height: 340px) {
    :host([fit]) :is(.narration, [part="stats"], [part="caption"]) {
      display: none;
    }
  }
`;
