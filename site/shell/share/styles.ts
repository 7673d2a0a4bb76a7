import { type CSSResult, css } from "lit";

/** The snippet's box grows with its text: an unseen copy of the text, in the same cell of a grid, sets the height. */
export const shareStyles: CSSResult = css`
  [role="tablist"] {
    display: flex;
    margin-top: 4px;
    border-bottom: 1px solid var(--line);
  }
  [role="tab"] {
    min-height: 42px;
    padding: 0 clamp(6px, 2vw, 20px);
    border: 0;
    border-radius: 0;
    color: var(--muted);
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: normal;
    word-break: keep-all;
    outline-offset: -2px;
  }
  [role="tab"][aria-selected="true"] {
    box-shadow: inset 0 -3px var(--accent);
    color: var(--accent);
  }
  .field select {
    max-width: 100%;
  }
  .forms {
    gap: 4px;
  }
  .forms button {
    min-height: 32px;
    border-radius: 16px;
    font-size: 0.9em;
  }
  .forms [aria-pressed="true"] {
    background: color-mix(in srgb, var(--accent) 9%, var(--surface));
    color: var(--accent);
  }
  .snippet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .snippet textarea,
  .snippet::after {
    grid-area: 1 / 1;
    box-sizing: border-box;
    max-height: 342px;
    padding: 10px 12px;
    border: 1px solid var(--line);
    background: var(--sunken);
    font:
      13px / 20px ui-monospace,
      Menlo,
      Consolas,
      "DejaVu Sans Mono",
      monospace;
    white-space: pre-wrap;
    word-break: break-all;
    resize: vertical;
  }
  .snippet::after {
    content: attr(data-text) " ";
    overflow: hidden;
    visibility: hidden;
  }
  .preview {
    gap: 4px;
  }
  .preview > :last-child {
    width: 100%;
    height: clamp(420px, 100vh - 250px, 640px);
    max-height: none;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--sunken);
  }
  .preview > .tall:last-child {
    height: 960px;
  }
  .preview img {
    padding: 12px;
    object-fit: scale-down;
  }
  .preview pre {
    padding-left: calc(12px + 4ch);
    font-size: 13px;
    white-space: pre-wrap;
  }
  .preview pre span {
    display: block;
    text-indent: -4ch;
  }
  .preview > div:last-child {
    height: auto;
    padding: 16px;
  }
  @media (min-width: 900px) {
    .split {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
  }
`;
