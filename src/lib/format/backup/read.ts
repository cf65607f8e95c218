/** Checks the whole of one of our files, before anything of it is stored. */
import * as v from 'valibot';
import { PackedShip } from '$lib/battle/ships/packed';
import { Creature } from '$lib/creatures/creature';
import { LIMITS } from '$lib/rules/limits';
import { fail, ok, type Result } from '$lib/rules/result';
import { Id } from '$lib/rules/schemas';
import { formatNumber } from '$lib/rules/words';
import { CHOICES, type Settings } from '$lib/settings/settings';
import { check, checkRow } from '../check';
import { checkLog } from '../check-log';
import { TOO_MANY } from '../creatures/read';
import { flawInShip } from '../flaws';
import { firstProblem, type Progress } from '../progress';
import { FORMAT, OwnVessel } from '../stored';
import { upgradeRecord } from '../upgrade';
import { UPGRADES, type Upgrade } from '../versions';
import { APP, noSections, type Header, type Sections, type WholeBattle } from './contents';

const Records = v.array(v.unknown());

const Versioned = v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) });

const StoredSettings = v.object(
  Object.fromEntries(
    Object.entries(CHOICES).map(([name, all]) => [name, v.union(all.map((one) => v.literal(one)))]),
  ),
) as v.GenericSchema<unknown, object> as v.GenericSchema<unknown, Settings>;

/** The file, with its records still to be upgraded and checked. */
const Envelope = v.object({
  settings: v.nullable(StoredSettings),
  current: v.nullable(Id),
  battles: v.array(v.object({ row: v.unknown(), log: Records })),
  ships: Records,
  creatures: v.pipe(Records, v.maxLength(LIMITS.creatures, TOO_MANY)),
  vessels: Records,
  aside: Records,
});
type Envelope = v.InferOutput<typeof Envelope>;

export const isOurs = (json: unknown): boolean => v.is(v.object({ app: v.literal(APP) }), json);

const upgradeFile = (file: Envelope, step: Upgrade): Envelope => ({
  ...file,
  battles: file.battles.map(({ row, log }) => ({
    row: upgradeRecord('battles', row, step),
    log: log.map((entry) => upgradeRecord('log', entry, step)),
  })),
  ships: file.ships.map((ship) => upgradeRecord('packed', ship, step)),
  creatures: file.creatures.map((creature) => upgradeRecord('creatures', creature, step)),
  vessels: file.vessels.map((vessel) => upgradeRecord('vessels', vessel, step)),
});

async function readBattle(
  stored: Envelope['battles'][number],
  progress: Progress,
): Promise<Result<WholeBattle>> {
  const row = checkRow(stored.row);
  if (!row.ok) return row;
  const doing = `Checking ${row.value.battle.scene.name}`;
  const log = await checkLog(row.value, stored.log, (share) => progress(doing, share));
  return log.ok ? ok({ row: row.value, log: log.value }) : log;
}

function readShip(stored: unknown): Result<PackedShip> {
  const packed = check(PackedShip, stored);
  const flaw = packed.ok && flawInShip(packed.value.ship);
  return flaw ? fail(flaw) : packed;
}

/** Reads a file's sections, as far as the first record that is damaged. */
async function readSections(file: Envelope, progress: Progress): Promise<Result<Sections>> {
  const ids = new Set<string>();
  function take<T>(into: T[], noun: string, read: Result<T>, idOf: (item: T) => string) {
    const which = `${noun} ${formatNumber(into.length + 1)} in it is damaged.`;
    if (!read.ok) return `${which} ${read.problem}`;
    const id = `${noun} ${idOf(read.value)}`;
    if (ids.has(id)) return `${which} It has the id of another.`;
    ids.add(id);
    into.push(read.value);
  }
  const each = (stored: unknown[], examine: (record: unknown) => string | undefined) =>
    firstProblem(stored, examine, (share) => progress('Checking the library', share));

  const sections = { ...noSections(), aside: file.aside };
  const { battles, ships, creatures, vessels } = sections;
  for (const stored of file.battles) {
    const problem = take(battles, 'Battle', await readBattle(stored, progress), (b) => b.row.id);
    if (problem) return fail(problem);
  }
  const ownId = ({ id }: { id: string }): string => id;
  const problem =
    (await each(file.ships, (one) => take(ships, 'Ship', readShip(one), (p) => p.ship.id))) ??
    (await each(file.creatures, (one) =>
      take(creatures, 'Creature', check(Creature, one), ownId),
    )) ??
    (await each(file.vessels, (one) => take(vessels, 'Vessel', check(OwnVessel, one), ownId)));
  return problem ? fail(problem) : ok(sections);
}

export async function readBackup(
  json: unknown,
  progress: Progress,
): Promise<Result<Header & Sections>> {
  const version = check(Versioned, json);
  if (version.ok && version.value.format > FORMAT) {
    return fail(
      `It is from a newer Aloft: its format is ${version.value.format}, and this one reads up to ${FORMAT}. Update Aloft, and open it again.`,
    );
  }
  if (!version.ok) return fail(`It is damaged. ${version.problem}`);
  const envelope = check(Envelope, json);
  if (!envelope.ok) return fail(`It is damaged. ${envelope.problem}`);

  const file = UPGRADES.slice(version.value.format - 1).reduce(upgradeFile, envelope.value);
  const sections = await readSections(file, progress);
  const { settings, current } = file;
  return sections.ok ? ok({ settings, current, ...sections.value }) : sections;
}
