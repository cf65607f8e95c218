import type { LibraryCreature } from '$lib/creatures/library-creature';
import { LIMITS, TOO_MANY_CREATURES } from '$lib/core/limits';
import { fail, ok, type Result } from '$lib/core/result';
import { formatNumber, list } from '$lib/core/words';
import { fiveEDatabase } from './5e-database';
import { fiveETools } from './5etools/read';
import { toCreature, type Found, type Tool, type Unsaved } from './block';
import { foundry } from './foundry/read';
import { exportedEntries, improvedInitiative } from './improved-initiative';
import { open5e } from './open5e';
import { plain, unreadFields } from './plain';
import { FLY_KEYS } from './speeds';
import { at, hasAny, items, text } from './values';

export interface CreatureFile {
  creatures: Unsaved[];
  skipped: { name: string; why: string }[];
}

/** The tools share field names, so those with the most telling ones are asked first. */
const TOOLS = [foundry, improvedInitiative, fiveEDatabase, open5e, fiveETools];
const READERS = [...TOOLS, plain];

const toolOf = (entry: unknown): Tool | undefined => READERS.find((tool) => tool.recognises(entry));

const LIST_KEYS = ['monster', 'monsters', 'results', 'creatures', 'actors', 'characters', 'party'];

function entriesOf(json: unknown): unknown[] {
  const exported = exportedEntries(json);
  if (exported.length > 0) return exported;
  const lists = LIST_KEYS.map((key) => at(json, key)).filter(
    (one) => one && typeof one === 'object',
  );
  const listed = lists.flatMap(items);
  return lists.length === 0 || (toolOf(json) && !listed.some(toolOf)) ? items(json) : listed;
}

/** The entries of a file that holds one creature or a list, from whichever tool wrote it. */
export function findEntries(json: unknown): Result<Found> {
  const [entries, templates] = [entriesOf(json), items(at(json, 'monsterTemplate'))];
  const lairs = items(at(json, 'legendaryGroup')).filter((one) =>
    hasAny(one, 'lairActions', '_copy'),
  );
  if (entries.length > LIMITS.creatures) return fail(TOO_MANY_CREATURES);
  if (entries.some(toolOf)) return ok({ entries, templates, lairs });
  if (templates.length + lairs.length > 0) return ok({ entries: [], templates, lairs });
  if (entries.length === 0) return fail('There are no creatures in it.');
  const known = list(TOOLS.map(({ name }) => name).sort());
  return fail(`It holds no creature that Aloft can read. It reads those of ${known}.`);
}

const nameOf = (entry: unknown): string =>
  text(at(entry, 'name'))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();

/** Entries may refer to one another, and to creatures in the library. */
export function readEntries(found: Found, library: readonly LibraryCreature[]): CreatureFile {
  const file: CreatureFile = { creatures: [], skipped: [] };
  if (found.entries.length === 0) return file;
  const readers = new Map(READERS.map((tool) => [tool, tool.reader(found, library)]));

  function readOne(name: string, entry: unknown): Result<Unsaved> {
    const tool = toolOf(entry);
    if (!tool) return fail('It is not a stat block.');
    if (!name) return fail('It has no name.');
    const block = readers.get(tool)!(entry);
    if (!block.ok) return block;
    // No tool keeps flight at the top of an entry, so someone has added it there by hand.
    const strays = tool === plain ? [] : FLY_KEYS.filter((key) => hasAny(entry, key));
    const remarks = [...(block.value.remarks ?? []), ...unreadFields(strays)];
    return toCreature(name, tool.name, { ...block.value, remarks });
  }

  for (const [index, entry] of found.entries.entries()) {
    const name = nameOf(entry);
    const creature = readOne(name, entry);
    const label = name.slice(0, LIMITS.name) || `Entry ${formatNumber(index + 1)}`;
    if (creature.ok) file.creatures.push(creature.value);
    else file.skipped.push({ name: label, why: creature.problem });
  }
  return file;
}
