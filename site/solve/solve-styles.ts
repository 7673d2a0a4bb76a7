import { type CSSResult, css } from "lit";

/** On a wide screen the element's board moves to the left of its card, and all else makes a column beside it. */
export const solveStyles: CSSResult = css`
  .solve {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-areas: "input" "help" "board" "adjust";
    gap: 8px;
  }
  .solve .input {
    grid-area: input;
    padding: 14px;
  }
  .adjust {
    grid-area: adjust;
  }
  .help {
    grid-area: help;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .help h2 {
    flex-basis: 100%;
    padding: 4px 2px 0;
    font-size: 1em;
  }
  .help button {
    flex: auto;
    padding: 4px 6px;
    font-size: 0.87em;
  }
  .help .primary {
    flex-basis: 100%;
    min-height: 40px;
    font-size: 1em;
    font-weight: 600;
  }
  .stage {
    grid-area: board;
    --gaji-radius: 14px;
    --gaji-board-height: clamp(280px, 100vh - 420px, 620px);
  }
  .stage > ::part(link),
  .stage > ::part(restore) {
    display: none;
  }
  .stage > ::part(rules) {
    padding: 4px 10px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--hue-7) 18%, var(--surface));
  }
  .dismiss {
    margin-top: 8px;
  }
  .blank {
    display: grid;
    place-items: center;
    height: 100%;
    min-height: 160px;
    padding: 16px;
    border: 1px dashed var(--line);
    border-radius: 14px;
    color: var(--muted);
  }
  .printed {
    display: flex;
    flex: 0 1 270px;
    gap: 6px;
  }
  .frame .printed input[name] {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
  .printed input::placeholder {
    font-size: 14px;
  }
  @media (max-width: 799px) {
    .solve .input {
      padding: 0;
      border: 0;
      background: none;
      box-shadow: none;
      --paste-height: 74px;
    }
    .help h2,
    .help .primary {
      display: none;
    }
  }
  @media (max-width: 479px) {
    .printed {
      flex: 1 1 150px;
    }
    .printed input::placeholder {
      font-size: 12px;
    }
    .printed button {
      padding: 0;
    }
    .printed span {
      display: none;
    }
    .printed button::after {
      content: "→";
    }
  }
  @media (min-width: 800px) {
    .solve {
      grid-template-columns: 336px minmax(0, 1fr);
      grid-template-rows: auto auto 1fr;
      grid-template-areas: "input board" "adjust board" "help board";
      align-items: start;
      gap: 12px 16px;
      --paste-height: 190px;
    }
    .stage {
      align-self: stretch;
    }
  }
  @media (min-width: 1180px) {
    .stage {
      --height-of-card: clamp(480px, 100vh - 176px, 720px);
      --side: 368px;
      --gaji-board-height: calc(var(--height-of-card) - 26px);
    }
    .stage > ::part(frame) {
      gap: 14px;
      min-height: var(--height-of-card);
      padding: 20px 18px 16px calc(100% - var(--side) + 18px);
      background:
        linear-gradient(var(--line), var(--line)) no-repeat right var(--side) top / 1px 100%,
        var(--surface);
    }
    .stage > ::part(board) {
      position: absolute;
      inset: 12px calc(var(--side) + 12px) 12px 12px;
      display: grid;
      grid-template: auto 1fr / minmax(0, 1fr);
    }
    .stage > ::part(answer) {
      min-height: 56px;
      font-size: 1.6em;
      font-weight: 700;
    }
    .stage > ::part(stats) {
      flex: 1;
      padding-top: 12px;
      border-top: 1px solid var(--line);
      font-variant-numeric: tabular-nums;
    }
    .printed {
      order: 2;
      flex-basis: 100%;
      margin-top: 12px;
      padding-bottom: 16px;
      border-bottom: 1px solid var(--line);
    }
  }
`;
