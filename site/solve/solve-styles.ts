import { type CSSResult, css } from "lit";

/** On a wide screen the board and its controls move to the left of the card, beside the answer and the statistics. */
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
  .stage .doubt {
    order: 3;
    flex-basis: 100%;
    margin-top: 4px;
    border-color: var(--hue-7);
    background: color-mix(in srgb, var(--hue-7) 18%, var(--surface));
  }
  .way-back {
    width: 100%;
  }
  .way-back,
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
    flex: 1 1 150px;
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
    .help h2 {
      display: none;
    }
    .help .primary {
      flex-basis: auto;
      min-height: 36px;
      padding: 0 8px;
      font-size: 0.87em;
    }
  }
  @media (max-width: 479px) {
    .printed input::placeholder {
      font-size: 13px;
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
      --height-of-card: clamp(520px, 100vh - 138px, 760px);
      --side: 368px;
    }
    .stage > * {
      --gaji-board-height: calc(var(--height-of-card) - var(--under-board, 140px));
    }
    .stage > gaji-yut {
      --under-board: 202px;
    }
    .stage > ::part(frame) {
      display: grid;
      grid-template: repeat(5, auto) 1fr / minmax(0, 1fr) calc(var(--side) - 36px);
      gap: 0 34px;
      min-height: var(--height-of-card);
      padding: 10px 18px;
      background:
        linear-gradient(var(--line), var(--line)) no-repeat right var(--side) top / 1px 100%,
        var(--surface);
    }
    .stage > ::part(play) {
      container-type: inline-size;
      display: flex;
      flex-direction: column;
      grid-area: 1 / 1 / -1;
      gap: 4px;
    }
    .stage > ::part(board) {
      display: grid;
      grid-template: auto 1fr / minmax(0, 1fr);
      height: var(--gaji-board-height);
    }
    .stage > ::part(answer) {
      font-size: 1.35em;
      font-weight: 700;
    }
    .stage > ::part(reason) {
      order: 1;
      flex-basis: 100%;
      min-height: 1.5em;
      margin-top: -6px;
    }
    .stage > ::part(rules),
    .stage > ::part(statistics) {
      margin-top: 8px;
    }
  }
`;
