import * as sample from '../src/lib/import/creatures/samples';
import * as whole from '../src/lib/import/creatures/text/samples';
import { expect, readyOffline, SLOW, test } from './support';
import { openFile, openFiles, openLibrary, stored } from './support/library';

test.use({ serviceWorkers: 'allow' });

test(
  'with no server, a party from several tools comes in, and a later copy finds its original',
  SLOW,
  async ({ page, site }) => {
    await openLibrary(page);
    await readyOffline(page);
    await site.stop();
    await openLibrary(page);

    const copy = JSON.stringify({ monster: [sample.fiveEToolsCopy] });
    expect(await openFile(page, copy)).toContain(`“${sample.NAME}” from Ours, which is not here`);

    const ranger = { ...sample.improvedInitiative, Name: 'Fern', Type: 'Wood Elf Ranger' };
    const said = await openFiles(page, {
      'bestiary.json': JSON.stringify({ monster: [whole.fiveETools] }),
      'wren.json': JSON.stringify(sample.foundryCharacter),
      'fern.json': JSON.stringify(ranger),
      'aria.json': '[{"name": "Aria", "size": "Medium", "fly": 50}]',
    });
    expect(said).toContain('Added 4 creatures');
    await openFile(page, copy);

    const { creatures } = await stored(page);
    expect(Object.fromEntries(creatures.map((one) => [one.name, one]))).toMatchObject({
      Wren: { party: true, stats: { ac: 15, hp: 41, fly: 50 } },
      Fern: { stats: { size: 'medium' }, remarks: [{ kind: 'assumed', stat: 'size' }] },
      Aria: { stats: { fly: 50, hp: null } },
      'Old Gale': { stats: { ac: 16, hp: 130, fly: 90 }, text: { ...whole.TEXT, hitDice: '' } },
    });

    const beak = { name: 'Old Beak', _copy: { name: 'Griffon', source: 'MM' } };
    await openFile(page, JSON.stringify(beak));
    const { text } = (await stored(page)).creatures.find(({ name }) => name === beak.name);
    expect(text.actions.map(({ name }) => name)).toEqual(['Multiattack', 'Beak', 'Claws']);
  },
);
