/** A whole fight, offline and by touch, with its taps counted. */
import { expect, expectAccessible, readyOffline, test } from './support';
import { Gm } from './support/fight';

test.use({ serviceWorkers: 'allow' });

const DRAGON = 'Adult Blue Dragon';
const PARTY = {
  Kree: { AC: 17, HP: 66, 'Fly speed': 50 },
  Aldric: { AC: 20, HP: 76 },
  Ilyra: { AC: 15, HP: 56 },
  Borin: { AC: 18, HP: 94 },
};

/** Every d20 shows 15, every d10 8, every d8 6 and every d6 5. */
async function sitDown(page) {
  await page.addInitScript(() => {
    Math.random = () => 0.7;
    window.taps = 0;
    addEventListener('pointerup', () => window.taps++, true);
  });
  return new Gm(page);
}

async function inTaps(gm, most, work) {
  const count = () => gm.page.evaluate(() => window.taps);
  const before = await count();
  await work();
  expect((await count()) - before).toBeLessThanOrEqual(most);
}

const use = (gm, who, action) => gm.button(action, gm.region(who)).tap();
const mark = (gm, who, result) =>
  gm.button(result, gm.sheet.getByRole('group', { name: who, exact: true })).tap();
const prompt = (gm, name) => gm.page.getByRole('group', { name });

async function prepare(gm) {
  await gm.page.goto('./library/');
  for (const [name, numbers] of Object.entries(PARTY)) {
    await gm.button('Add creature').tap();
    for (const [label, value] of Object.entries({ Name: name, ...numbers }))
      await gm.fill(label, value);
    await gm.choose('In the party');
    await gm.pick('Save');
    await expect(gm.sheet).toBeHidden();
  }

  await gm.open('./sky/');
  for (const name of [DRAGON, 'Wyvern', 'Wyvern', 'Griffon']) await gm.addFlyer(name);
  await gm.button('Add flyer').tap();
  await gm.finish('Add the party');
  await gm.menu('Aldric', 'Ride or board');
  await gm.finish('Griffon');
  await use(gm, 'Ilyra', 'Conditions');
  await gm.finish('Fly', 'Apply');
  await gm.enter('Ilyra', 'Altitude', 500, 'Set');

  await gm.button('Initiative').tap();
  await gm.pick('Roll the monsters');
  for (const [name, score] of Object.entries({ Kree: 20, Ilyra: 12, Aldric: 10, Borin: 5 })) {
    await gm.fill(name, score);
  }
  await gm.finish('Save');
}

async function firstRound(gm) {
  await gm.nextTurn();
  await inTaps(gm, 4, () => gm.enter(DRAGON, 'HP', 25, 'Damage'));
  await inTaps(gm, 5, async () => {
    await gm.card(DRAGON);
    await gm.finish('Tail Attack', 'Kree', 'Roll', 'Damage');
  });
  await gm.sees('Kree', 'HP, 47 of 66');

  await gm.nextTurn();
  await inTaps(gm, 4, async () => {
    await use(gm, DRAGON, 'Bite');
    await gm.pick('Aldric', 'Roll');
    await expect(gm.sheet).toContainText('15 + 12 = 27 against AC 20: a hit');
    await expectAccessible(gm.page);
    await gm.finish('Damage');
  });
  for (const left of [28, 11]) {
    await inTaps(gm, 2, async () => {
      await use(gm, DRAGON, 'Claw');
      await gm.finish('Damage');
    });
    await gm.sees('Aldric', `HP, ${left} of 76`);
  }

  await gm.nextTurn();
  await inTaps(gm, 6, async () => {
    await use(gm, 'Wyvern', 'Bite');
    await gm.finish('Borin', 'Hit', '1', '4', 'Damage');
  });
  await gm.sees('Borin', 'HP, 80 of 94');

  await gm.nextTurn(2);
  await use(gm, 'Ilyra', 'Area spell');
  await mark(gm, 'Wyvern', 'Saves');
  await mark(gm, 'Wyvern 2', 'Fails');
  await gm.sheet.getByRole('textbox', { name: 'Damage' }).tap();
  await gm.finish('2', '8', 'Damage');
  await gm.sees('Wyvern', 'HP, 96 of 110');
  await gm.sees('Wyvern 2', 'HP, 82 of 110');

  await gm.nextTurn();
  await expect(gm.said).toContainText('Aldric’s turn. With it: Griffon.');
  await inTaps(gm, 2, () => gm.afflict('Kree', 'Frightened'));
  await inTaps(gm, 1, () => gm.commit('Undo'));

  await gm.nextTurn();
  await inTaps(gm, 4, async () => {
    await use(gm, 'Wyvern 2', 'Conditions');
    await gm.finish('Hold monster', 'Apply');
  });
  await expect(gm.said).toContainText(
    'Borin casts Hold monster on Wyvern 2. Wyvern 2 starts to fall',
  );
}

async function secondRound(gm) {
  await gm.nextTurn(2);
  const breathe = () =>
    inTaps(gm, 7, async () => {
      await use(gm, DRAGON, 'Lightning Breath');
      for (const who of ['Kree', 'Ilyra', 'Borin']) await mark(gm, who, 'Saves');
      await mark(gm, 'Aldric', 'Fails');
      await gm.pick('Average');
      await expect(gm.sheet.getByRole('group', { name: 'Aldric' })).toContainText(
        '11 → 0, dying, falls',
      );
      await expectAccessible(gm.page);
      await gm.finish('Damage');
    });
  await breathe();
  await gm.commit('Undo');
  await gm.sees('Aldric', 'HP, 11 of 76');
  await gm.sees('Kree', 'HP, 47 of 66');
  await gm.commit('Redo');
  await gm.sees('Kree', 'HP, 14 of 66');
  await gm.sees('Ilyra', 'HP, 23 of 56');

  for (const who of ['Ilyra', 'Borin']) {
    await expect(prompt(gm, `${who}, concentration`)).toContainText('DC 16');
    await gm.commit('Saved', prompt(gm, `${who}, concentration`));
  }
  await gm.card('Aldric');
  await gm.finish('Feather fall');

  await gm.nextTurn(2);
  await gm.commit('Average', prompt(gm, 'Wyvern 2, landing'));
  await gm.commit('Failed', prompt(gm, 'Wyvern 2, save against hold monster'));
  await gm.sees('Wyvern 2', 'HP, 12 of 110', 'Altitude, 0 ft');

  await gm.nextTurn(3);
  await inTaps(gm, 1, () => gm.commit('Roll', prompt(gm, 'Aldric, death save')));
  await expect(gm.region('Aldric')).toContainText('Dying: 1 success');
  await gm.sees('Aldric', 'Altitude, 440 ft');
}

test('a dragon and two wyverns fight four characters, from initiative to its death and fall', async ({
  profile,
  site,
}) => {
  let gm = await sitDown(await profile.restart());
  await gm.page.goto('./');
  await readyOffline(gm.page);
  await site.stop();

  await prepare(gm);
  await firstRound(gm);
  gm = await (await sitDown(await profile.restart())).open('./sky/');
  await secondRound(gm);

  await gm.nextTurn(3);
  await inTaps(gm, 1, () => gm.commit('Roll', prompt(gm, `${DRAGON}, Lightning Breath`)));
  await expect(gm.said).toContainText('recharged');
  await gm.enter(DRAGON, 'HP', 200, 'Damage');
  await expect(gm.said).toContainText(`${DRAGON} dies. ${DRAGON} starts to fall: dead.`);

  await gm.nextTurn(8);
  await expect(gm.said).toContainText(`The body of ${DRAGON} hits the ground.`);
  await gm.sees(DRAGON, 'Altitude, 0 ft', 'HP, 0 of 225');
});
