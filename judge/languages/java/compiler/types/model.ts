// Types, and the classes, methods and variables that they are made of.
import type { Member as LibraryMember } from "../../library/runtime/declare.js";
import type { ClassDeclaration, Constant, PrimitiveName } from "../syntax/tree.js";

export interface Primitive {
  kind: "primitive";
  name: PrimitiveName;
}

/** A generic class with no `args` is a raw type. */
export interface ClassType {
  kind: "class";
  symbol: ClassSymbol;
  args: readonly Type[];
}

export interface ArrayType {
  kind: "array";
  element: Type;
}

/** A declared type parameter, or the capture of a wildcard. */
export interface TypeVariable {
  kind: "variable";
  name: string;
  upper: Type;
  lower?: Type;
  isCapture?: boolean;
}

/** A type argument that is being inferred: the specification's "inference variable". */
export interface Unknown {
  kind: "unknown";
  origin: TypeVariable;
  equal: Type[];
  lower: Type[];
  upper: Type[];
  instance?: Type;
}

export type Type =
  | Primitive
  | ClassType
  | ArrayType
  | TypeVariable
  | Unknown
  | { kind: "wildcard"; upper?: Type; lower?: Type }
  | { kind: "intersection"; parts: readonly Type[] }
  | { kind: "void" }
  | { kind: "null" }
  /** Stands for a name that could not be resolved, and has been reported. */
  | { kind: "erroneous" };

export interface ClassSymbol {
  /** Empty for an anonymous class. */
  name: string;
  /** As `Class.getName` gives it. */
  binaryName: string;
  form: ClassDeclaration["form"];
  modifiers: Set<string>;
  typeParameters: TypeVariable[];
  /** The superclass comes first, and is Object for an interface. */
  supertypes: ClassType[];
  fields: Map<string, FieldSymbol>;
  /** Constructors are among them. */
  methods: MethodSymbol[];
  classes: Map<string, ClassSymbol>;
  outer?: ClassSymbol;
  /** Whether each instance belongs to an instance of `outer`. */
  isInner?: boolean;
  isLibrary?: boolean;
  /** For a class within a method: a hidden variable there, which holds those that the class uses. */
  environment?: Local & { captures: Set<Local> };
}

interface MemberSymbol {
  name: string;
  owner: ClassSymbol;
  modifiers: Set<string>;
  line: number;
  library?: LibraryMember;
  /** The JDK has it and our library does not, so only its name and the erasure of its parameters are known. */
  isUncovered?: boolean;
}

export interface FieldSymbol extends MemberSymbol {
  type: Type;
  hasValue?: boolean;
  /** Among its class's members. */
  position?: number;
  /** Worked out on first use, because constants may refer to later ones. */
  constant?: () => Constant | undefined;
}

export interface Signature {
  typeParameters: readonly TypeVariable[];
  parameters: readonly Type[];
  returns: Type;
  throws: readonly Type[];
}

export interface MethodSymbol extends MemberSymbol, Signature {
  isVariadic: boolean;
}

export interface Local {
  name: string;
  type: Type;
  /** The class whose code declares it. */
  owner: ClassSymbol;
  isFinal?: boolean;
  constant?: Constant;
}

export const isStatic = (member: { modifiers: Set<string> }): boolean => member.modifiers.has("static");
export const isAbstract = (member: { modifiers: Set<string> }): boolean => member.modifiers.has("abstract");
export const isPrivate = (member: { modifiers: Set<string> }): boolean => member.modifiers.has("private");

export function newClass(fields: Pick<ClassSymbol, "name" | "binaryName" | "form" | "modifiers">): ClassSymbol {
  return { ...fields, typeParameters: [], supertypes: [], fields: new Map(), methods: [], classes: new Map() };
}
