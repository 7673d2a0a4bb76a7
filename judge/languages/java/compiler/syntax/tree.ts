// The program as it is written. Names mean nothing yet.

export type PrimitiveName = "boolean" | "byte" | "short" | "char" | "int" | "long" | "float" | "double";

/** A `char` is its code, and a `long` is a bigint. */
export type Constant = boolean | number | bigint | string;

interface At {
  line: number;
}

export type TypeName = At &
  (
    | { kind: "primitive"; name: PrimitiveName | "void" }
    /** `args` is empty for the diamond, and absent where there are no angle brackets. */
    | { kind: "named"; path: string[]; args?: TypeName[] }
    | { kind: "array"; element: TypeName }
    | { kind: "wildcard"; upper?: TypeName; lower?: TypeName }
  );

export type Expression = At &
  (
    | { kind: "literal"; type: PrimitiveName | "String"; value: Constant }
    | { kind: "null" }
    | { kind: "name"; name: string }
    | { kind: "select"; target: Expression; name: string }
    | { kind: "this"; qualifier?: string }
    | { kind: "super"; qualifier?: string }
    | { kind: "classLiteral"; type: TypeName }
    | { kind: "index"; array: Expression; index: Expression }
    | { kind: "call"; target?: Expression; name: string; typeArgs?: TypeName[]; args: Expression[] }
    | { kind: "new"; outer?: Expression; type: TypeName; args: Expression[]; body?: Member[]; constant?: EnumConstant }
    | { kind: "newArray"; type: TypeName; lengths: Expression[]; items?: Expression }
    | { kind: "items"; items: Expression[] }
    | { kind: "unary"; operator: string; operand: Expression }
    | { kind: "step"; operator: "+" | "-"; target: Expression; isPostfix: boolean }
    | { kind: "binary"; operator: string; left: Expression; right: Expression }
    /** `operator` is that of a compound assignment, without its equals sign. */
    | { kind: "assign"; operator?: string; target: Expression; value: Expression }
    | { kind: "conditional"; condition: Expression; whenTrue: Expression; whenFalse: Expression }
    | { kind: "cast"; type: TypeName; operand: Expression }
    | { kind: "instanceof"; operand: Expression; type: TypeName; binding?: string }
    | { kind: "lambda"; parameters: LambdaParameter[]; body: Expression | Block }
    | { kind: "reference"; target: Expression | TypeName; name: string }
    | Switch
  );

export interface EnumConstant {
  name: string;
  ordinal: number;
}

export interface Variable extends At {
  name: string;
  type: TypeName;
  modifiers: Set<string>;
  value?: Expression;
}

export type LambdaParameter = Omit<Variable, "type"> & { type?: TypeName };

export interface Block extends At {
  kind: "block";
  statements: Statement[];
  endLine: number;
}

export interface Switch extends At {
  kind: "switch";
  selector: Expression;
  hasArrows: boolean;
  cases: (At & { labels: Expression[]; isDefault: boolean; statements: Statement[] })[];
}

export interface Catch extends At {
  types: TypeName[];
  name: string;
  body: Block;
}

export type Statement = At &
  (
    | Block
    | Switch
    | ClassDeclaration
    | { kind: "variables"; variables: Variable[] }
    | { kind: "expression"; expression: Expression }
    | { kind: "if"; condition: Expression; whenTrue: Statement; whenFalse?: Statement }
    /** A `while` is a `for` with only a condition. */
    | { kind: "for"; start: Statement[]; condition?: Expression; steps: Statement[]; body: Statement }
    | { kind: "do"; body: Statement; condition: Expression }
    | { kind: "forEach"; variable: Variable; source: Expression; body: Statement }
    | { kind: "labelled"; label: string; body: Statement }
    | { kind: "break"; label?: string }
    | { kind: "continue"; label?: string }
    | { kind: "return"; value?: Expression }
    | { kind: "yield"; value: Expression }
    | { kind: "throw"; value: Expression }
    | { kind: "assert"; condition: Expression; detail?: Expression }
    | { kind: "try"; resources: Variable[]; body: Block; catches: Catch[]; finaliser?: Block }
    /** `this(…)` or `super(…)`. */
    | { kind: "construct"; isSuper: boolean; args: Expression[] }
  );

export interface TypeParameter extends At {
  name: string;
  bounds: TypeName[];
}

/** A constructor has this for its name, and returns `void`. */
export const CONSTRUCTOR = "<init>";

export interface Method extends At {
  kind: "method";
  name: string;
  /** Annotations are among them, as `@Override`. */
  modifiers: Set<string>;
  typeParameters: TypeParameter[];
  parameters: Variable[];
  isVariadic: boolean;
  returns: TypeName;
  throws: TypeName[];
  body?: Block;
}

export interface ClassDeclaration extends At {
  kind: "class";
  form: "class" | "interface" | "enum" | "record";
  /** Empty for an anonymous class. */
  name: string;
  modifiers: Set<string>;
  typeParameters: TypeParameter[];
  superclass?: TypeName;
  interfaces: TypeName[];
  /** Those of a sealed class, if it lists them. */
  permits?: TypeName[];
  members: Member[];
}

export type Member =
  | Method
  | ClassDeclaration
  | (Variable & { kind: "field" })
  | (At & { kind: "initialiser"; isStatic: boolean; body: Block });

export interface Import extends At {
  path: string[];
  isStatic: boolean;
  /** Whether it ends in `.*`. */
  isOnDemand: boolean;
}

export interface SourceFile {
  package?: At & { name: string };
  imports: Import[];
  classes: ClassDeclaration[];
}

/** The member of a union that has this `kind`. */
export type Of<Union, Kind> = Union extends { kind: Kind } ? Union : never;
