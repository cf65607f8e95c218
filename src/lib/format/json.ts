import { fail, ok, type Result } from '$lib/rules/result';

/** Whether the text stops inside a string, a list or an object. */
function endsEarly(text: string): boolean {
  let [depth, quoted] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return quoted || depth > 0;
}

/** Text copied from a chat often brings its code fence along. */
const unfenced = (text: string): string =>
  text.startsWith('```') ? text.replace(/^```\w*|```$/g, '').trim() : text;

/** Parses a file's text, or says in plain words why it is not JSON. */
export function parseJson(whole: string): Result<unknown> {
  const text = unfenced(whole.trim());
  if (!text) return fail('It is empty.');
  if (!/^[{[]/.test(text)) return fail('It is not JSON, so it is no backup or creature file.');
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    return fail(
      endsEarly(text)
        ? 'It is cut short, as if only part of it was saved or copied.'
        : `Its JSON is broken. ${(error as Error).message}.`,
    );
  }
}
