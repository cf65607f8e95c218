import type { Locator, Page } from '@playwright/test';
import { blankStats } from '../src/lib/creatures/stats';
import { expect, expectAccessible, SLOW, test } from './support';
import { HEADLINES } from './support/headlines';

const answer = (page: Page): Locator => page.getByLabel('Answer', { exact: true });
const box = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('textbox', { name, exact: true });
const group = (page: Page, name: string): Locator => page.getByRole('group', { name, exact: true });
const radio = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('radio', { name, exact: true });
const tap = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

/** Opens "fall?height=650", or "fall" as the home page links to it, and checks its headline. */
async function open(page: Page, link: string, headline: string | RegExp = /./): Promise<void> {
  await page.goto(`./rulings/${link.replace(/\?|$/, '/$&')}`);
  await expect(answer(page), link).toHaveText(headline);
}

/** Seeds what the app keeps in localStorage, before it starts. */
const keep = (page: Page, name: string, value: object): Promise<unknown> =>
  page.addInitScript(([key, json]) => localStorage.setItem(key, json), [
    `aloft:${name}`,
    JSON.stringify(value),
  ] as const);

const CARRY =
  'size strength speed gear target-size target-weight petrified immune others loaded wind ignores-wind edition';

/** Every parameter of each calculator, and the last of its main inputs down the page. */
const INPUTS: Record<string, [parameters: string, last: string]> = {
  fall: [
    'height feather feather-at fallen feather-left no-save reaction monk-level incapacitated resistant pair onto size fall-rate edition',
    'Feather fall',
  ],
  wind: ['size wind unit speed loaded ignores-wind edition', 'Fly speed'],
  stall: ['speed age size moved bonus hover', 'Gargantuan'],
  drop: ['height critical object impact', 'Critical hit'],
  dive: ['speed height spent wind ignores-wind loaded', 'Height'],
  catch: [
    'speed across below above spent wind ignores-wind loaded diagonals size strength gear target-size target-weight petrified others edition',
    'Below',
  ],
  aloft: ['condition hover magic no-speed no-air immune speed exhaustion edition', '2024'],
  room: ['size gap tall room', 'Room’s smallest side'],
  carry: [`${CARRY} rider held`, 'Passenger, with gear'],
  distance: ['across up diagonals', 'True distance'],
  'ship-speed': ['knots', 'Current speed'],
  'gun-range': ['range advantage', 'Major'],
  grapple: [
    `stage ${CARRY} flying on-hit willing target-flies bonus acrobatics proficiency dc target-bonus target-acrobatics target-save edge height`,
    'Gargantuan',
  ],
  hold: ['size strength gear left-hand right-hand left-foot right-foot mouth', 'Mouth'],
  trouble: ['kind', 'The Fortera field around the ship is disturbed'],
  boarding: ['matched crippled', 'Éterlumin control'],
  critical: ['result', '6. Officer down'],
};

/** These two stand for the rest in a quick run. */
const QUICK = ['fall', 'grapple'];

for (const [id, [parameters, last]] of Object.entries(INPUTS)) {
  const title = `${id} fits a phone, answers its links, and shows every input that a link has mangled`;
  test(title, QUICK.includes(id) ? {} : SLOW, async ({ page }) => {
    await open(page, id);
    const input = await page.getByLabel(last, { exact: true }).last().boundingBox();
    const bar = await page.getByRole('navigation').boundingBox();
    expect(input!.y + input!.height).toBeLessThanOrEqual(bar!.y);
    await expect(answer(page)).toBeInViewport({ ratio: 1 });

    for (const [query, headline] of Object.entries(HEADLINES[id]!))
      await open(page, `${id}?${query}`, headline);

    const names = parameters.split(' ');
    await open(page, `${id}?${names.map((name) => `${name}=zz`).join('&')}`, /^.+: “zz” is not/);
    await expect(
      group(page, 'Inputs').getByText('“zz” is not').filter({ visible: true }),
    ).toHaveCount(names.length);
    await expect(page.getByRole('region', { name: 'Working' }).getByRole('listitem')).toHaveCount(
      0,
    );
  });
}

test('a calculator remembers its inputs, but a link takes none of them', async ({ page }) => {
  await open(page, 'drop');
  await box(page, 'Height').fill('20');
  await page.getByLabel('Critical hit').check();
  await expect(page).toHaveURL(/\?height=20&critical=true$/);
  await open(page, 'drop', '2d4 + 4d6');
  await open(page, 'drop?height=45', '1d4 + 4d6');
  await open(page, 'drop', '2d4 + 4d6');
});

test('a link leaves nothing behind for the next visit, and erases nothing', async ({ page }) => {
  await open(page, 'gun-range');
  await box(page, 'Range at sea level').fill('600');
  await open(page, 'gun-range?advantage=major', 'Sea-level range × 2');
  await open(page, 'gun-range', '600 ft');

  await open(page, 'fall?height=400&incapacitated=true');
  await box(page, 'Height').fill('50');
  await open(page, 'fall', '5d6 on turn 1');
  await expect(page).toHaveURL(/\?height=50&/);
  await expect(page).not.toHaveURL(/incapacitated/);
});

test('a wind is in the table’s unit until one is typed, which keeps its own', async ({ page }) => {
  const switchTo = async (units: RegExp): Promise<void> => {
    await page.goto('./settings/');
    await page.getByRole('radio', { name: units }).check();
    await expect
      .poll(() => page.evaluate(() => localStorage['aloft:settings']))
      .toContain(units.test('Metres') ? 'metric' : 'imperial');
    await open(page, 'wind');
  };
  await open(page, 'wind');
  await switchTo(/^Metres/);
  await expect(radio(page, 'km/h')).toBeChecked();
  await box(page, 'Wind').fill('70');
  await switchTo(/^Feet/);
  await expect(radio(page, 'km/h')).toBeChecked();
  await expect(answer(page)).toHaveText('Clear');
});

test('a damaged pick and damaged inputs are dropped', async ({ page }) => {
  await keep(page, 'creature', { stamp: 1, creature: { name: 'Rumour', stats: null } });
  await keep(page, 'inputs:dive', { texts: { speed: 7, height: '250' } });
  await open(page, 'dive', '250 ft');
  await expect(page.getByRole('button', { name: 'Pick a creature' })).toBeVisible();
});

test('a link’s rule settings hold for that link alone', async ({ page }) => {
  await keep(page, 'settings', { fallRate: '500' });
  await open(page, 'fall?height=1000&fall-rate=instant', '20d6 at once');
  await open(page, 'fall', '20d6 on turn 1');
  await open(page, 'fall?height=1001', '20d6 on turn 2');
  await expect(page).toHaveURL(/fall-rate=500&edition=2014$/);
});

test('a metric table types and reads metres, while its links stay in feet', async ({ page }) => {
  await keep(page, 'settings', { units: 'metric' });
  await open(page, 'dive?speed=80', '120 m');
  await expect(box(page, 'Fly speed')).toHaveValue('24');
  await box(page, 'Fly speed').fill('7,5');
  await expect(page).toHaveURL(/\?speed=25$/);
  await box(page, 'Fly speed').fill('10');
  await expect(page).toHaveURL(/\?speed=33\.3+$/);
  await page.reload();
  await expect(answer(page)).toHaveText('50 m');
  await expect(box(page, 'Fly speed')).toHaveValue('10');

  await open(page, 'wind');
  await expect(radio(page, 'km/h')).toBeChecked();
});

test('a bad height is named in place of the answer, and can be put right', async ({ page }) => {
  await open(page, 'fall?height=650');
  for (const [text, why] of [
    ['', 'It is empty'],
    ['-5', 'It cannot be negative'],
    ['high', '“high” is not a number'],
    ['1,000,000', 'Too large: the most is 999,999 ft'],
    ['1.200', '“1.200” could be 1200 or a decimal'],
  ] as const) {
    await box(page, 'Height').fill(text);
    await expect(answer(page)).toContainText(`Height: ${why}`);
    await expect(box(page, 'Height')).toHaveValue(text);
    await expect(page.getByRole('main')).not.toContainText('20d6');
  }
  await box(page, 'Height').fill('1 300 ft');
  await expect(answer(page)).toHaveText('20d6 on turn 3');
});

test('a mangled link is mended on the page, even in an input that was folded away', async ({
  page,
}) => {
  await open(
    page,
    'fall?height=40&height=400&monk-level=%E0&size=big',
    'Height: The link gives it twice.',
  );
  await expectAccessible(page);
  await box(page, 'Height').fill('400');
  await box(page, 'Monk level').selectText();
  await page.keyboard.type('12');
  await radio(group(page, 'Faller’s size'), 'Large').check();
  await expect(answer(page)).toHaveText('20d6 on turn 1');
  await expect(page).toHaveURL(/\?height=400&monk-level=12&size=large&/);
});

test('damage is rolled, averaged or typed, and is forgotten when the dice change', async ({
  page,
}) => {
  await page.addInitScript(() => (Math.random = () => 0.99));
  await open(page, 'fall?height=400&reaction=slow-fall&monk-level=12&resistant=true');
  await tap(page, 'Roll 20d6');
  await expect(box(page, 'Total of 20d6')).toHaveValue('120');
  await expect(page.getByText('Takes 30', { exact: true })).toBeVisible();
  await tap(page, 'Average');
  await expect(page.getByText('Takes 5', { exact: true })).toBeVisible();
  await box(page, 'Total of 20d6').fill('121');
  await expect(page.getByText('Too large: the most is 120.')).toBeVisible();
  await box(page, 'Height').fill('150');
  await expect(box(page, 'Total of 15d6')).toHaveValue('');

  await open(page, 'stall?age=ancient&bonus=4');
  await tap(page, 'Roll d20 +4');
  await expect(page.getByText('24: fails')).toBeVisible();

  await open(page, 'critical');
  await tap(page, 'Roll d6');
  await expect(answer(page)).toHaveText('Officer down');
});

test('a long fall shows where feather fall starts and ends', async ({ page }) => {
  await open(page, 'fall?height=100000&feather=true&feather-at=50000');
  const tape = page.getByRole('figure', { name: 'The fall, turn by turn' });
  await expect(tape).toContainText(
    /50,000 ft\s+Turns 2 to 84.*49,400 ft\s+Turns 85 to 94: feather fall/,
  );
});

test('boarding is ticked off until the ships can board', async ({ page }) => {
  await open(page, 'boarding?matched=speed,position,altitude', 'Cannot board yet');
  await page.getByLabel('Helm').check();
  await expect(answer(page)).toContainText('Boarding Opportunity');
  await page.getByLabel('Vertical movement').check();
  await expect(answer(page)).toHaveText('Can board');
  await page.getByLabel('Speed').uncheck();
  await expect(page).toHaveURL(/\?matched=position,altitude,climb&crippled=helm$/);
});

test('the grapple guide leads from the attempt to a fall, and Back goes a step back', async ({
  page,
}) => {
  async function choose(outcome: string, headline: string): Promise<void> {
    await tap(page, outcome);
    await expect(answer(page)).toHaveText(headline);
  }
  await open(page, 'grapple', 'Attempt with disadvantage');
  await expect(box(page, 'Strength')).toBeHidden();
  await choose('It is grappled', 'Can carry, at 25 ft');
  await expect(box(page, 'Strength')).toBeVisible();
  await choose('Passenger struggles', 'Break free · 48% to escape');
  await choose('Breaks free', '48% to hold on');
  await box(group(page, 'Passenger'), 'Acrobatics').fill('5');
  await expect(answer(page)).toHaveText('70% to hold on');
  await expectAccessible(page);
  await choose('Holds on', 'The flyer is grappled');
  await choose('Half speed', 'Flies on at 25 ft');
  await choose('Drags it down', 'Both fall');
  await box(page, 'Height, for a fall').fill('650');

  await page.getByRole('link', { name: 'They fall together' }).click();
  await expect(answer(page)).toHaveText('20d6 on turn 2');
  await expect(page.getByLabel('A grappled pair')).toBeChecked();
  await page.goBack();
  await expect(answer(page)).toHaveText('Both fall');
  await page.goBack();
  await expect(answer(page)).toHaveText('Flies on at 25 ft');
  await choose('Carry', 'Can carry, at 25 ft');
  await open(page, 'grapple', 'Attempt with disadvantage');
});

test.describe('a picked creature', () => {
  async function pick(page: Page, button: string, name: string): Promise<void> {
    await tap(page, button);
    await page.getByRole('searchbox', { name: 'Creature' }).fill(name);
    await page.getByRole('dialog').getByRole('button', { name }).first().click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  test('fills in every calculator until it is cleared', async ({ page }) => {
    await open(page, 'stall');
    await pick(page, 'Pick a creature', 'Adult Red Dragon');
    await expect(answer(page)).toHaveText('DC 20 · 45% to pass');
    await expect(page).toHaveURL(/age=adult&size=huge/);

    await open(page, 'hold', '405 lb a limb');
    await open(page, 'room', 'Cannot fly');
    await expect(page.getByText('assumed')).toBeVisible();
    await open(page, 'wind');
    await expect(radio(page, 'Huge')).toBeChecked();
    await open(page, 'grapple');
    await expect(box(group(page, 'Grappler'), 'Athletics')).toHaveValue('8');
    await open(page, 'carry', 'Can carry, at 80 ft');
    await pick(page, 'Pick the passenger', 'Griffon');
    await expect(answer(page)).toHaveText('Can carry, at 40 ft');

    await pick(page, 'Adult Red Dragon', 'Air Elemental');
    await open(page, 'dive', '450 ft');
    await open(page, 'aloft', 'Stays aloft');
    await page.getByLabel('Paralyzed').check();
    await expect(page.getByLabel('Hovers')).toBeChecked();

    await tap(page, 'Clear creature');
    await expect(answer(page)).toHaveText('Falls');
    await open(page, 'stall', 'DC 10 · 55% to pass');
  });

  test('gives way to what is typed and to a link, and is back after the link', async ({ page }) => {
    await open(page, 'dive');
    await pick(page, 'Pick a creature', 'Roc');
    await box(page, 'Fly speed').fill('100');
    await expect(answer(page)).toHaveText('500 ft');
    await open(page, 'dive', '500 ft');
    await open(page, 'dive?speed=30', '150 ft');
    await expect(page.getByRole('main')).not.toContainText('Roc');
    await open(page, 'dive', '500 ft');
    await tap(page, 'Fill in');
    await expect(answer(page)).toHaveText('600 ft');
    await open(page, 'dive?speed=30&name=Mira', '150 ft');
    await expect(page.getByRole('button', { name: 'Mira' })).toBeVisible();
  });

  test('brings its immunities, and ignores wind if it is a native of the air', async ({ page }) => {
    await open(page, 'aloft?condition=petrified', 'Falls');
    await pick(page, 'Pick a creature', 'Gargoyle');
    await expect(answer(page)).toHaveText('Stays aloft');
    await open(page, 'dive?wind=stopped', '0 ft');
    await pick(page, 'Pick a creature', 'Air Elemental');
    await expect(answer(page)).toHaveText('450 ft');
    await open(page, 'wind');
    await box(page, 'Wind').fill('60');
    await expect(page.locator('.chosen')).toContainText('It ignores wind');
    await open(page, 'grapple');
    await pick(page, 'Pick the target', 'Ghost');
    await expect(answer(page)).toHaveText('Cannot be grappled');
  });

  test('takes its escape DC with it, and its passenger falls or flies under its own name', async ({
    page,
  }) => {
    await open(page, 'grapple?stage=hold-on&on-hit=true&dc=19&name=Roc', '5% to hold on');
    await pick(page, 'Roc', 'Griffon');
    await expect(box(page, 'Escape DC')).toHaveValue('');
    await pick(page, 'Pick the passenger', 'Harpy');
    await tap(page, 'Passenger flies free');
    await expect(answer(page)).toHaveText('Catches itself');

    await page.goBack();
    await page.getByLabel('Passenger can fly').uncheck();
    await page.getByRole('link', { name: 'Passenger falls' }).click();
    await expect(answer(page)).toHaveText('10d6 on turn 1');
    await expect(page.getByRole('button', { name: 'Harpy' })).toBeVisible();
  });

  test('never takes a missing number from the last inputs or the defaults', async ({ page }) => {
    await open(page, 'dive?speed=30', '150 ft');
    const creature = { id: 'rumour', name: 'Rumour', source: null, stats: blankStats('large') };
    await keep(page, 'creature', { stamp: 1, creature });

    await open(page, 'dive', /^Fly speed: It is empty/);
    await expect(page).toHaveURL(/\?speed=&/);
    await open(page, 'carry', /^Strength: It is empty/);
    await open(page, 'stall', 'DC 15');
    await expect(page.getByRole('button', { name: 'Roll' })).toBeHidden();
    await open(page, 'grapple', 'Attempt with disadvantage');
    await tap(page, 'It is grappled');
    await expect(answer(page)).toHaveText('Give its Strength');
    await box(page, 'Strength').pressSequentially('18');
    await box(page, 'Fly speed').fill('60');
    await expect(answer(page)).toHaveText('Can carry, at 30 ft');
  });

  test('is not picked if Back closes the sheet, which leaves the ruling as it was', async ({
    page,
  }) => {
    await open(page, 'dive?speed=30');
    await box(page, 'Fly speed').fill('40');
    await tap(page, 'Pick a creature');
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(answer(page)).toHaveText('200 ft');
    await expect(page).toHaveURL(/dive\/\?speed=40$/);
  });
});
