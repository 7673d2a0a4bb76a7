import { type CSSResult, css } from "lit";

/** The header and the frame around a place. On a phone the four places are a bar at the bottom. */
export const workbenchStyles: CSSResult = css`
  .bar,
  main,
  footer {
    max-width: 1320px;
    margin: auto;
    padding: 0 clamp(8px, 2vw, 24px);
  }
  header {
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 48px;
  }
  .bar a {
    display: flex;
    align-items: center;
    gap: 7px;
    color: var(--muted);
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
  }
  .bar .brand {
    color: var(--ink);
    font-size: 1.15em;
    font-weight: 800;
    letter-spacing: -0.02em;
  }
  .bar button {
    padding: 0 8px;
    border-color: transparent;
    color: var(--muted);
    font-size: 0.93em;
    white-space: nowrap;
  }
  .puzzles {
    display: flex;
    padding: 3px;
    border-radius: 10px;
    background: var(--sunken);
  }
  .puzzles a {
    min-height: 30px;
    padding: 0 clamp(7px, 1vw, 14px);
    border-radius: 7px;
    font-size: 0.9em;
  }
  .puzzles [aria-current="page"] {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line);
    color: var(--ink);
  }
  .places {
    display: flex;
  }
  .places [aria-current="page"] {
    color: var(--accent);
  }
  .share {
    margin-left: auto;
  }
  .bar .docs {
    padding: 6px 8px;
    font-size: 0.93em;
    font-weight: 400;
  }
  /* The footer has these links at every width. */
  @media (max-width: 1099px) {
    .bar .docs {
      display: none;
    }
  }
  footer a {
    display: inline-block;
    padding: 4px;
  }
  @media (hover: hover) {
    .bar [aria-current="false"]:hover,
    .bar button:hover {
      color: var(--ink);
    }
  }
  main {
    min-height: calc(100vh - 130px);
  }
  .intro {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 18px;
    padding: 20px 2px 16px;
  }
  h1 {
    font-size: 1.65em;
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1.3;
  }
  .at-submit .intro {
    padding: 8px 2px;
  }
  .at-submit h1 {
    font-size: 1.35em;
  }
  h1 .tag {
    margin-left: 4px;
    font-size: 13px;
    letter-spacing: 0;
    vertical-align: middle;
  }
  footer {
    padding-block: 24px;
  }
  @media (max-width: 799px) {
    .places {
      position: fixed;
      inset: auto 0 0;
      z-index: 5;
      border-top: 1px solid var(--line);
      background: var(--surface);
    }
    .places a {
      flex: 1;
      flex-direction: column;
      justify-content: center;
      gap: 0;
      height: 50px;
      font-size: 12px;
    }
    .places [aria-current="page"] {
      box-shadow: inset 0 2px var(--accent);
    }
    .intro {
      padding: 12px 2px;
    }
    h1 {
      font-size: 1.35em;
    }
    .intro .lead {
      font-size: 0.9em;
      line-height: 1.35;
    }
    .at-submit .intro .lead {
      display: none;
    }
    footer {
      padding-bottom: 74px;
    }
  }
  @media (max-width: 539px) {
    .brand span,
    .share span,
    .at-solve h1 {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .at-solve .intro {
      padding: 8px 2px;
    }
  }
  @media (min-width: 800px) {
    header {
      position: sticky;
      top: 0;
      z-index: 5;
    }
    /* Cancels the page's scroll padding, under which focusing one of these would scroll the page. */
    .bar :is(a, button) {
      scroll-margin-top: -72px;
    }
    .puzzles {
      margin: 0 clamp(4px, 1.6vw, 24px);
    }
    .places a {
      height: 56px;
      padding: 0 clamp(6px, 1.2vw, 18px);
    }
    .places [aria-current="page"] {
      box-shadow: inset 0 -3px var(--accent);
    }
  }
`;
