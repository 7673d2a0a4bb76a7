import { Refusal } from "../../../lib/problem.js";
import { type Prose, quoted } from "../../../lib/prose.js";
import { decode } from "../../../lib/reader/encoding.js";
import { MAX_INPUT_BYTES, tooLarge } from "../../../lib/text-form.js";
import type { AnyFields, Unchecked } from "../fields.js";

/** What sites add to a shared link. */
const TRACKING = /^(utm_.*|fbclid|gclid)$/;

function scalarOf(text: string): unknown {
  if (text === "true" || text === "false") return text === "true";
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

function repeated(name: string): Refusal {
  return new Refusal("bad-option", {
    en: `${quoted(name)} is in the query twice, but is not a list. Give it once.`,
    ko: `${quoted(name)}: 목록이 아닌데 쿼리에 두 번 나옵니다. 한 번만 적어 주세요.`,
  });
}

/** A query holds only text, so each value is read as its field wants. A list may use commas, or repeat its key. */
export function readQuery(query: URLSearchParams, fields: AnyFields): Unchecked {
  const values = new Map<string, unknown>();
  for (const [name, text] of query) {
    if (TRACKING.test(name)) continue;
    const schema = Object.hasOwn(fields, name) ? fields[name].schema() : undefined;
    if (schema?.def.type === "array") {
      const list = (values.get(name) ?? []) as unknown[];
      for (const item of text === "" ? [] : text.split(",")) list.push(scalarOf(item.trim()));
      values.set(name, list);
    } else {
      if (values.has(name)) throw repeated(name);
      values.set(name, schema?.safeParse(scalarOf(text)).success ? scalarOf(text) : text);
    }
  }
  return Object.fromEntries(values);
}

const BROKEN_OFF = new Refusal("empty-input", {
  en: "The request's body broke off before its end. Send it again.",
  ko: "요청 본문이 도중에 끊겼습니다. 다시 보내 주세요.",
});

const STARTS_AS_JSON = /^\s*\{\s*"/;

function parseObject(text: string): Unchecked {
  let cause = "it is not an object";
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Unchecked;
  } catch (error) {
    cause = (error as SyntaxError).message;
  }
  throw new Refusal("bad-json", {
    en: `The body is not valid as a JSON request (${cause}). Send an object, or send the puzzle as plain text.`,
    ko: `본문이 올바른 JSON 요청이 아닙니다 (${cause}). 객체를 보내거나, 입력을 일반 텍스트로 보내 주세요.`,
  });
}

/** Stops reading as soon as the body is past the limit. */
export async function readBytes({ body, headers }: Request): Promise<Buffer> {
  if (Number(headers.get("content-length")) > MAX_INPUT_BYTES) throw tooLarge();
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; reader; ) {
    const { value } = await reader.read().catch(() => Promise.reject(BROKEN_OFF));
    if (!value) break;
    size += value.length;
    if (size > MAX_INPUT_BYTES) throw tooLarge();
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

/** What a UTF-8 decoder puts in place of bytes that it cannot read. */
const REPLACEMENT = "\ufffd";

const SEND_AS_BYTES: Prose = {
  en: "Netlify reads text, form and JSON bodies as UTF-8, which damages a UTF-16 or CP949 file. Send the file with “Content-Type: application/octet-stream”, or save it as UTF-8.",
  ko: "Netlify는 텍스트, 폼, JSON 본문을 UTF-8로 읽기 때문에 UTF-16이나 CP949 파일은 깨집니다. “Content-Type: application/octet-stream”으로 보내거나 UTF-8로 저장해 주세요.",
};

const DAMAGED = new Refusal("not-a-number", {
  en: "Some characters were lost before the text arrived, so its numbers cannot be trusted.",
  ko: "글자가 깨진 채로 도착해서 숫자를 제대로 읽을 수 없습니다.",
}).withHint(SEND_AS_BYTES);

/** The likely cause of a refusal, if the request's text has lost characters. */
export function encodingHint({ input }: Unchecked): Prose | undefined {
  return typeof input === "string" && input.includes(REPLACEMENT) ? SEND_AS_BYTES : undefined;
}

/** Damage shifts the bytes of UTF-16, and in CP949 it hides the label that says what a number beside it is. */
function refuseDamaged(bytes: Buffer): void {
  if (!bytes.includes(REPLACEMENT)) return;
  const text = bytes.toString();
  // A file that is still not UTF-8 came whole, and holds those three bytes by chance.
  if (!bytes.equals(Buffer.from(text))) return;
  const lines = text.split(/[\r\n]/);
  if (bytes.includes(0) || lines.some((line) => line.includes(REPLACEMENT) && /\d/.test(line))) throw DAMAGED;
}

/** A body is a JSON request, or else the puzzle's text form. */
export async function readBody(request: Request): Promise<Unchecked> {
  const bytes = await readBytes(request);
  const text = decode(bytes);
  if (STARTS_AS_JSON.test(text)) return parseObject(text);
  refuseDamaged(bytes);
  if (/[/+]json\b/i.test(request.headers.get("content-type") ?? "")) return parseObject(text);
  return text === "" ? {} : { input: text };
}
