/** The one way in for files or pasted text, whatever wrote them. */
import type { LibraryCreature } from '$lib/creatures/library-creature';
import { LIMITS } from '$lib/core/limits';
import { fail, ok, type Result } from '$lib/core/result';
import type { Header, Sections } from '$lib/format/backup/contents';
import { isOurs, readBackup } from '$lib/format/backup/read';
import type { Found } from './creatures/block';
import { findEntries, readEntries, type CreatureFile } from './creatures/read';
import { at, text } from './creatures/values';
import { joinBackups, type Backup } from './join-backups';
import { parseJson } from './json';
import type { Progress } from '$lib/format/progress';

/** All that the files hold, checked. */
export interface Contents extends Header, Omit<Sections, 'creatures'> {
  /** A creature from another tool has no id yet. */
  creatures: (CreatureFile['creatures'][number] & { id?: string })[];
  /** The entries that were refused and, where several files were opened, the files that were. */
  skipped: CreatureFile['skipped'];
}

/** Another tool's entries wait until every file is in, as they may refer to those of another. */
type Part = { backup: Backup } | { found: Found };

async function readPart(whole: string, progress: Progress): Promise<Result<Part>> {
  const json = parseJson(whole);
  if (!json.ok) return json;
  if (isOurs(json.value)) {
    const read = await readBackup(json.value, progress);
    const written = text(at(json.value, 'written'));
    return read.ok ? ok({ backup: { ...read.value, written } }) : read;
  }
  const found = findEntries(json.value);
  return found.ok ? ok({ found: found.value }) : found;
}

function join(
  parts: Part[],
  refused: Contents['skipped'],
  library: readonly LibraryCreature[],
): Result<Contents> {
  const ours = joinBackups(parts.flatMap((part) => ('backup' in part ? [part.backup] : [])));
  const found = parts.flatMap((part) => ('found' in part ? [part.found] : []));
  const entries = found.flatMap((one) => one.entries);
  if (entries.length === 0 && found.length === parts.length) {
    return fail(
      'It holds only templates or lairs. Open it together with a bestiary that uses them.',
    );
  }
  const templates = found.flatMap((one) => one.templates);
  const lairs = found.flatMap((one) => one.lairs);
  const theirs = readEntries({ entries, templates, lairs }, [...library, ...ours.creatures]);
  return ok({
    ...ours,
    creatures: [...ours.creatures, ...theirs.creatures],
    skipped: [...refused, ...ours.skipped, ...theirs.skipped],
  });
}

/** `library` is the user's creatures and the SRD's, in which a copy may find its original. */
export async function readText(
  whole: string,
  progress: Progress,
  library: readonly LibraryCreature[] = [],
): Promise<Result<Contents>> {
  const part = await readPart(whole, progress);
  return part.ok ? join([part.value], [], library) : part;
}

/** Unlike `file.text()`, a `FileReader` obeys a byte-order mark. Gives `null` if it fails. */
const textOf = (file: Blob): Promise<string | null> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });

async function openFile(file: Blob, progress: Progress): Promise<Result<Part>> {
  if (file.size > LIMITS.fileBytes) {
    return fail(`It is too large: the most is ${LIMITS.fileBytes / 1e6} MB.`);
  }
  progress('Reading');
  const whole = await textOf(file);
  return whole === null ? fail('This device could not read it.') : readPart(whole, progress);
}

/** Reads files as one. A file that is refused is named under `skipped`, unless all of them are. */
export async function readFiles(
  files: readonly File[],
  progress: Progress,
  library: readonly LibraryCreature[],
): Promise<Result<Contents>> {
  const parts: Part[] = [];
  const refused: Contents['skipped'] = [];
  for (const file of files) {
    const part = await openFile(file, progress);
    if (part.ok) parts.push(part.value);
    else if (files.length === 1) return part;
    else refused.push({ name: file.name, why: part.problem });
  }
  if (parts.length === 0) return fail(refused.map(({ name, why }) => `${name}: ${why}`).join(' '));
  return join(parts, refused, library);
}
