import { type CSSResult, css } from "lit";
import { WIDE_PX } from "./tabs.js";

/** The desk fills the screen between the page's heading and its bottom, and each pane scrolls by itself. */
export const deskStyles: CSSResult = css`
  .desk {
    display: grid;
    grid-template: "tabs" auto "pane" minmax(0, 1fr) "actions" auto / minmax(0, 1fr);
    height: max(420px, 100dvh - var(--around, 148px));
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--surface);
  }
  /* Cancels the page's scroll padding, under which focusing one of these would scroll the page. */
  .foot button {
    scroll-margin-bottom: -60px;
  }
  .desk [hidden] {
    display: none;
  }
  .tabs,
  .tools {
    display: flex;
    align-items: center;
    height: 44px;
    border-bottom: 1px solid var(--line);
  }
  .tabs {
    grid-area: tabs;
    overflow-x: auto;
  }
  .tabs button {
    flex: 1 0 auto;
    gap: 3px;
    height: 100%;
    padding: 0 4px;
    border: 0;
    border-radius: 0;
    color: var(--muted);
    font-size: 0.93em;
    font-weight: 600;
    white-space: nowrap;
  }
  .tabs [aria-selected="true"] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--ink);
  }
  :is(.tabs button, .pane):focus-visible {
    outline-offset: -3px;
  }
  .pane {
    position: relative;
    grid-area: pane;
    overflow: auto;
    padding: clamp(12px, 1.5vw, 20px);
  }
  #result > * + * {
    margin-top: 10px;
  }
  /* The statement is plain HTML in the document, and takes these from here. */
  #problem {
    --sheet-border: 0;
    --sheet-padding: 0 0 8px;
  }
  .code {
    position: relative;
    display: flex;
    grid-area: pane;
    flex-direction: column;
    min-height: 0;
  }
  .tools {
    flex: none;
    gap: 2px;
    padding: 0 6px;
  }
  .frame .tools select {
    min-width: 0;
    min-height: 32px;
    margin-right: auto;
    border-color: var(--line);
    text-overflow: ellipsis;
  }
  .tools button {
    flex: none;
    padding: 0 8px;
    border-color: transparent;
    color: var(--muted);
  }
  gaji-code-editor {
    flex: 1;
    min-height: 0;
  }
  .starters {
    position: absolute;
    inset: 40% 16px auto;
    align-items: center;
    gap: 8px;
    text-align: center;
    pointer-events: none;
  }
  .starters .row {
    justify-content: center;
  }
  .starters button {
    pointer-events: auto;
  }
  .foot {
    grid-area: actions;
    border-top: 1px solid var(--line);
  }
  .foot .notice {
    max-height: 9em;
    overflow: auto;
    border-radius: 0;
    font-size: 0.93em;
  }
  .foot .notice button {
    margin-left: 4px;
  }
  .actions {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    padding: 8px;
  }
  .state {
    display: flex;
    flex: 1 1 100%;
    align-items: center;
    gap: 6px;
    min-width: 0;
    min-height: 30px;
    padding-left: 4px;
    color: var(--muted);
    font-size: 0.87em;
    line-height: 1.3;
  }
  .state:empty {
    min-height: 0;
  }
  .state button {
    margin-left: auto;
    font-size: 1em;
  }
  .actions > button {
    flex: 1;
    min-height: 40px;
    font-weight: 600;
    white-space: nowrap;
  }
  .progress {
    position: absolute;
    top: -2px;
    left: 0;
    height: 3px;
    background: var(--accent);
  }
  .judging {
    padding: 12px 16px;
    border-radius: 12px;
    background: var(--sunken);
  }
  .judging ~ gaji-result-panel {
    filter: grayscale(1);
  }
  .squares {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  .squares i {
    width: 7px;
    height: 7px;
    border-radius: 2px;
    background: currentColor;
  }
  .squares i:not([class]) {
    color: var(--line);
  }
  .retried {
    padding: 0;
    font-size: 0.9em;
  }
  .retried li {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }
  .elsewhere {
    scroll-margin-top: 12px;
  }
  .steps li > * {
    margin-bottom: 6px;
  }
  .steps pre {
    white-space: normal;
  }
  .steps pre span {
    white-space: nowrap;
  }
  @media (pointer: coarse) {
    .tools .folder {
      display: none;
    }
  }
  @media (min-width: 800px) {
    .desk {
      --around: 116px;
    }
  }
  @media (min-width: ${WIDE_PX}px) {
    .desk {
      grid-template: "tabs code" auto "pane code" minmax(0, 1fr) "pane actions" auto / 50% 50%;
    }
    .code {
      grid-area: code;
    }
    .code,
    .foot {
      border-left: 1px solid var(--line);
    }
    .tabs {
      padding: 0 6px;
    }
    .tabs button {
      flex: none;
      gap: 5px;
      padding: 0 14px;
    }
    .frame .tools select {
      font-size: 0.93em;
    }
    .state {
      flex-basis: 0;
    }
    .actions > button {
      flex: none;
      padding: 0 16px;
    }
    .actions > .primary {
      min-width: 104px;
    }
  }
`;
