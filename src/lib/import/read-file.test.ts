import { describe, expect, test, vi } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { LIMITS } from '$lib/core/limits';
import { fiveETools, fiveEToolsCopy, NAME } from './creatures/samples';
import { readFiles, readText } from './read-file';
import { FORMAT } from '$lib/format/stored';

const BACKUP = fixture('backup', FORMAT);
const read = (text: string) => readText(text, () => {});

test.each([
  ['', /empty/],
  ['%PDF-1.7', /not JSON/],
  ['{"name": "Roc" "ac": 15}', /JSON is broken/],
  ['{"name": "a, }",\n"ac": 15,\n}', /Line 2 has a comma after the last item/],
  ['// My party\n[]', /Line 1 has a comment/],
  ['[{“name”: “Aria”}]', /Line 1 has a curly or single quotation mark/],
  ['{"ac": NaN}', /Line 1 has a word in place of a value/],
  ['{"dependencies": {}}', /no creature/],
  ['{"app": "aloft"}', /format is missing/],
  [`{"app": "aloft", "format": ${FORMAT + 1}}`, /newer Aloft/],
])('the text %j is refused, with its cause', async (text, cause) => {
  expect((await read(text)).problem).toMatch(cause);
});

test('a backup that stops anywhere before its end is cut short', async () => {
  const lineEnds = [...BACKUP.matchAll(/,\n/g)].map(({ index }) => index);
  for (const end of [1, 9, BACKUP.length - 2, ...lineEnds]) {
    expect((await read(BACKUP.slice(0, end))).problem).toMatch(/cut short/);
  }
});

test('a file past the limit is refused unread', async () => {
  const { problem } = await readFiles([{ size: LIMITS.fileBytes + 1 }], () => {}, []);
  expect(problem).toBe('It is too large: the most is 400 MB.');
});

test('a backup reads the same however it is laid out, and whatever is added to it', async () => {
  const tidied = JSON.stringify({ comment: 'Mine', ...JSON.parse(BACKUP) }, null, 2);
  const clean = await read(BACKUP);
  expect(clean.ok).toBe(true);
  expect(await read(`\uFEFF${tidied.replaceAll('\n', '\r\n')}`)).toEqual(clean);
});

test('another tool’s creature comes in the same way', async () => {
  expect((await read(JSON.stringify(fiveETools))).value).toMatchObject({
    creatures: [{ name: NAME }],
    battles: [],
    settings: null,
  });
});

test('a code fence round pasted text makes no difference', async () => {
  const text = JSON.stringify(fiveETools);
  expect(await read(`\`\`\`json\n${text}\n\`\`\`\n`)).toEqual(await read(text));
});

describe('several files', () => {
  // Node has files, but no FileReader.
  vi.stubGlobal(
    'FileReader',
    class {
      async readAsText(file) {
        this.result = await file.text();
        this.onloadend();
      }
    },
  );
  const open = (...jsons) =>
    readFiles(
      jsons.map((json, n) => new File([JSON.stringify(json)], `${n + 1}.json`)),
      () => {},
      [],
    );
  const whole = JSON.parse(BACKUP);

  test('a copy finds its original in a file that is opened after it', async () => {
    const { value } = await open({ monster: [fiveEToolsCopy] }, { monster: [fiveETools] });
    expect(value.creatures.map(({ stats }) => [stats.ac, stats.hp])).toEqual([
      [16, 130],
      [16, 102],
    ]);
  });

  test('templates serve another file, and are refused by themselves', async () => {
    const monsterTemplate = [{ name: 'Runt', apply: { _root: { size: ['T'] } } }];
    const _copy = { ...fiveEToolsCopy._copy, _templates: [{ name: 'Runt' }] };
    const { value } = await open({ monsterTemplate }, [fiveETools, { name: 'Pip', _copy }]);
    expect(value.creatures[1].stats.size).toBe('tiny');
    expect((await open({ monsterTemplate })).problem).toMatch(/only templates/);
  });

  test('the parts of a backup are the whole backup', async () => {
    const parts = [
      { ...whole, creatures: [], vessels: [] },
      { ...whole, battles: [] },
    ];
    expect(await open(...parts)).toEqual(await read(BACKUP));
    expect(await open(whole, whole)).toEqual(await read(BACKUP));
  });

  test('of two versions of a creature the later is taken, and the other is named', async () => {
    const [one] = whole.creatures;
    const version = (written, fly) => ({
      ...whole,
      written,
      creatures: [{ ...one, stats: { ...one.stats, fly } }],
    });
    const files = [
      version('2027-01-01T00:00:00.000Z', 30),
      version('2027-02-01T00:00:00.000Z', 60),
    ];
    for (const order of [files, files.toReversed()]) {
      expect((await open(...order)).value).toMatchObject({
        creatures: [{ stats: { fly: 60 } }],
        skipped: [{ name: one.name, why: expect.stringContaining('later version') }],
      });
    }
  });

  test('a file that is refused is named, and the others come in', async () => {
    expect((await open([], fiveETools)).value).toMatchObject({
      creatures: [{ name: NAME }],
      skipped: [{ name: '1.json', why: 'There are no creatures in it.' }],
    });
    expect((await open([], [])).problem).toMatch(/^1\.json: There are no .* 2\.json: There/);
  });
});

const first = (log, kind) => log.find((entry) => entry.kind === kind);

/** Each takes the first battle's state, its row and its log, and the whole file. */
const DAMAGE = {
  'ships.cruzado.hp is not valid': ({ battle }) => (battle.ships.cruzado.hp = '12'),
  'Numbers go up to 999,999': ({ battle }) => (battle.ships.cruzado.altitude = 1e6),
  'more HP than it can': ({ battle }) => (battle.ships.cruzado.hp = 301),
  'kept as cruzado has another id': ({ battle }) => (battle.ships.cruzado.id = 'tender'),
  'has the id of a ship': ({ battle }) =>
    (battle.creatures.gull = { ...battle.creatures.kite, id: 'gull' }),
  'That is not an id': ({ battle }) =>
    (battle.creatures.kite.on = { kind: 'mount', id: 'valueOf' }),
  'on something that is not': ({ battle }) =>
    (battle.creatures.kite.on = { kind: 'deck', id: 'drake' }),
  'in a ring': ({ battle }) => (battle.creatures.kite.on = { kind: 'mount', id: 'kite' }),
  'belongs to nobody': ({ battle }) => (battle.scene.turn.of = 'ghost'),
  'on a ship that is not': ({ battle }) => (Object.values(battle.clocks)[0].ship = 'ghost'),
  'does not join two ships': ({ battle }) => (Object.values(battle.lashings)[0].ships[0] = 'ghost'),
  'due from a creature': ({ battle }) => (Object.values(battle.prompts)[0].creature = 'ghost'),
  'does not lead to what came next': ({ battle }) => battle.ships.cruzado.hp--,
  'Its log has': ({ log }) => log.pop(),
  'Log entry 3: It is out of place': ({ log }) => (log[2].seq = 2),
  'Log entry 4: It is out of place': ({ log }) => (log[3].battle = 'other'),
  'changes.0.before.name is missing': ({ log }) => delete log[0].changes[0].before.name,
  'changes.0.before is not valid': ({ log }) => (log[0].changes[0].before = null),
  'Log entry 1: The turn belongs': ({ log }) =>
    (log[0].changes[0].before.turn = {
      of: 'ghost',
      inOrder: true,
      lair: false,
      with: [],
      seen: { round: 1, of: [] },
    }),
  'Log entry 2: It does not lead': ({ log }) => log[1].changes.push(log[1].changes[0]),
  'Log entry 5: It points to the wrong': ({ log }) => (log[4].under.seq = 5),
  'not the redo that it claims': ({ log }) => (first(log, 'undo').kind = 'redo'),
  'not the undo that it claims': ({ log }) => (log[20].kind = 'undo'),
  'Undo or Redo points to the wrong': ({ row }) => (row.undo.seq = 1),
  'Battle 3 in it is damaged. It has the id': ({ file }) => file.battles.push(file.battles[0]),
  'Creature 2 in it is damaged. It has the id': ({ file }) =>
    (file.creatures[1].id = file.creatures[0].id),
  'A Broadside must be dice': ({ file }) => (file.vessels[0].broadside = 'lots'),
  'settings.edition is not valid': ({ file }) => (file.settings.edition = '1974'),
  'the most in one file is 50,000': ({ file }) => (file.creatures = Array(50_001).fill(0)),
};

test.each(Object.entries(DAMAGE))('a damaged backup is refused: %s', async (cause, damage) => {
  const file = JSON.parse(BACKUP);
  const [{ row, log }] = file.battles;
  damage({ battle: row.battle, row, log, file });
  expect((await read(JSON.stringify(file))).problem).toContain(cause);
});
