// These let strict TSX use the tags. Only a declaration file may extend React's types where React is not installed.
import type { PuzzleEvents } from "./attributes.js";

/** The attributes that every tag takes, and `Own`. */
export type JsxAttributes<Element extends { result?: unknown }, Own> = Own & {
  input?: string;
  strategy?: string;
  rules?: string;
  "time-limit-ms"?: string | number;
  "max-nodes"?: string | number;
  readonly?: boolean;
  "hide-answer"?: boolean | "";
  mistake?: string;
  moves?: string;
  mode?: "before" | "try";
  step?: string | number;
  fit?: boolean;
  stats?: boolean;
  versus?: string;
  api?: string;
  ref?: { current: Element | null } | ((element: Element | null) => void);
} & Listeners<PuzzleEvents<NonNullable<Element["result"]>>>;

/** The attributes of a comparison's tag, and `Own`. */
export type CompareAttributes<Own> = Own & { input?: string; rules?: string; api?: string };

export type TreeAttributes<Own> = CompareAttributes<Own> & {
  strategy?: string;
  ghosts?: string;
  node?: string | number;
  trace?: string | number;
  code?: string;
  readonly?: boolean;
};

type Listeners<Events> = { [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void };

/** Whatever the framework lets a `div` have, such as `key`, `style` and children. */
type DivAttributes<Intrinsic> = Intrinsic extends { div: infer Attributes } ? Omit<Attributes, "ref"> : unknown;

declare global {
  /** Each element adds its tag's attributes here. */
  interface PuzzleTags {}

  /** What a framework's `IntrinsicElements` extends, with itself as the argument, to learn the tags. */
  type PuzzleIntrinsics<Intrinsic> = { [Tag in keyof PuzzleTags]: PuzzleTags[Tag] & DivAttributes<Intrinsic> };
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends PuzzleIntrinsics<IntrinsicElements> {}
  }
}
