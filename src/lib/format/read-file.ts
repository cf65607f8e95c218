/** The one way in for a file or pasted text, whatever wrote it. */
import { LIMITS } from '$lib/rules/limits';
import { fail, ok, type Result } from '$lib/rules/result';
import { noSections, type Header, type Sections } from './backup/contents';
import { isOurs, readBackup } from './backup/read';
import { readCreatures, type CreatureFile } from './creatures/read';
import { parseJson } from './json';
import type { Progress } from './progress';

/** All that a file holds, checked. */
export interface Contents extends Header, Omit<Sections, 'creatures'> {
  /** Those from another tool have no id yet. */
  creatures: (CreatureFile['creatures'][number] & { id?: string })[];
  skipped: CreatureFile['skipped'];
}

export async function readText(text: string, progress: Progress): Promise<Result<Contents>> {
  const json = parseJson(text);
  if (!json.ok) return json;
  const read = isOurs(json.value)
    ? await readBackup(json.value, progress)
    : readCreatures(json.value);
  if (!read.ok) return read;
  return ok({ settings: null, current: null, skipped: [], ...noSections(), ...read.value });
}

/** Unlike `file.text()`, a `FileReader` obeys a byte-order mark. Gives `null` if it fails. */
const textOf = (file: Blob): Promise<string | null> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });

export async function readFile(file: Blob, progress: Progress): Promise<Result<Contents>> {
  if (file.size > LIMITS.fileBytes) {
    return fail(`It is too large: the most is ${LIMITS.fileBytes / 1e6} MB.`);
  }
  progress('Reading');
  const text = await textOf(file);
  return text === null ? fail('This device could not read it.') : readText(text, progress);
}
