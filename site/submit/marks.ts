// The small signs in what Submit shows: how a case went, never by colour alone, and which words are code.
import { type CSSResult, css, html, type TemplateResult } from "lit";
import type { Verdict } from "../../lib/judge/protocol.js";
import { renderIcon } from "../ui/controls.js";

const ICONS = {
  good: "M5 12.5l4.5 4.5L19 7.5",
  failed: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  slow: "M12 4a8 8 0 1 0 .01 0M12 8v4.5l3 1.5",
  waiting: "M12 7a5 5 0 1 0 .01 0",
  busy: "M12 4a8 8 0 1 1-8 8",
};

export type Mark = keyof typeof ICONS;

export const markOf = (verdict: Verdict): Mark =>
  verdict === "accepted" ? "good" : verdict === "time-limit" ? "slow" : "failed";

export const renderMark = (mark: Mark): TemplateResult =>
  html`<span class="mark ${mark}">${renderIcon(ICONS[mark])}</span>`;

/** An input on one line. */

export const markStyles: CSSResult = css`
  .mark {
    display: inline-flex;
    flex: none;
  }
  .mark .outline {
    width: 16px;
    height: 16px;
    stroke-width: 2.6;
  }
  .slow {
    color: var(--hue-1);
  }
  .waiting,
  .busy {
    color: var(--muted);
  }
  @media (prefers-reduced-motion: no-preference) {
    .busy .outline {
      animation: turn 0.9s linear infinite;
    }
  }
  @keyframes turn {
    to {
      transform: rotate(1turn);
    }
  }
  .clipped {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  button.slim,
  .button.slim {
    min-height: 30px;
    padding: 2px 10px;
    font-size: 0.9em;
    white-space: nowrap;
  }
  .empty {
    max-width: 32em;
    margin: 12vh auto 0;
    color: var(--muted);
    text-align: center;
  }
`;

/** Our messages put a learner's own names between backticks. */
export const withCode = (message: string): unknown[] =>
  message.split("`").map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));
