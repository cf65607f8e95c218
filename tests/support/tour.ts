/** A fight with something of everything in it, and a way to each of its sheets. */
import { Gm } from './fight';

export const DRAGON = 'Adult Blue Dragon';

export async function stageFight(gm: Gm) {
  await gm.open('./ships/');
  await gm.addShip('Cruzado', 'La Estrella Veloz', 'Helios Tender');
  await gm.enter('Cruzado', 'Altitude', 900, 'Set');
  await gm.enter('La Estrella Veloz', 'Altitude', 1200, 'Set');
  await gm.enter('Helios Tender', 'Altitude', 1200, 'Set');
  await gm.enter('La Estrella Veloz', 'Weapons', 25, 'Damage');
  await gm.enter('Cruzado', 'Hull', 58, 'Damage');
  await gm.enter('Cruzado', 'Lift', 60, 'Damage');

  await gm.open('./sky/');
  await gm.addFlyer(DRAGON);
  await gm.enter(DRAGON, 'Altitude', 1500, 'Set');
  await gm.addFlyer('Griffon');
  await gm.enter('Griffon', 'Altitude', 60, 'Set');
  await gm.addFlyer('Marine', 'Add as a walker');
  await gm.menu('Marine', 'Ride or board');
  await gm.finish('Cruzado');
  for (const who of [DRAGON, 'Griffon']) await gm.afflict(who, 'Paralyzed');
  await gm.nextTurn(5);
  await gm.addFlyer('Roc');
  await gm.enter('Roc', 'Altitude', 700, 'Set');
}

type Way = (gm: Gm) => Promise<unknown>;

const tap =
  (who: string | null, name: string, ...then: string[]): Way =>
  async (gm) => {
    await gm.button(name, who ? gm.region(who) : gm.page).tap();
    await gm.pick(...then);
  };

const menu = (who: string, entries: string[]) =>
  Object.fromEntries(entries.map((entry) => [`${who}: ${entry}`, tap(who, who, entry)]));

const unfolding =
  (way: Way): Way =>
  async (gm) => {
    await way(gm);
    await gm.sheet.locator('summary').tap();
  };

/** For each page of the staged fight, the taps that open each of its sheets. */
export const SHEETS: Record<string, Record<string, Way>> = {
  './ships/': {
    'Add ship': tap(null, 'Add ship'),
    Keypad: tap('La Estrella Veloz', 'Lift', '2', '4'),
    Reserve: tap('Cruzado', 'Reserve', '5'),
    Speed: tap('Cruzado', 'Speed'),
    Critical: tap('Cruzado', 'Critical'),
    Broadside: unfolding(tap('La Estrella Veloz', 'Broadside')),
    'Broadside damage': tap('Cruzado', 'Broadside', 'Hit', 'Average'),
    Services: tap('Helios Tender', 'Services'),
    'Tender’s repair': tap('Helios Tender', 'Services', 'Repair'),
    Descent: tap('Cruzado', 'Set rate'),
    'What was hit': tap('Cruzado', 'Note'),
    'Ship menu': tap('Cruzado', 'Cruzado'),
    ...menu('Cruzado', [
      'Store runs out',
      'Éterlumin hazard',
      'Fortera field',
      'Boarding',
      'Aboard and overboard',
      'Rename or edit',
    ]),
    'Battle menu': tap(null, 'Battle menu'),
    Log: tap(null, 'Battle menu', 'Log'),
    Rename: tap(null, 'Battle menu', 'Rename'),
    'New battle': tap(null, 'Battle menu', 'New battle'),
    'All battles': tap(null, 'Battle menu', 'All battles'),
  },
  './sky/': {
    'Add flyer': unfolding(tap(null, 'Add flyer')),
    Altitude: tap(DRAGON, 'Altitude'),
    Conditions: tap(DRAGON, 'Conditions'),
    HP: tap(DRAGON, 'HP', '9'),
    Falling: tap(DRAGON, 'Change the fall'),
    Landing: unfolding(tap(null, 'Give damage')),
    Wind: tap(null, 'Wind'),
    Initiative: tap(null, 'Initiative'),
    Distance: tap(null, 'Distance'),
    'Flyer menu': unfolding(tap(DRAGON, DRAGON)),
    ...menu('Roc', ['Dive']),
    ...menu(DRAGON, [
      'Grapple',
      'Ride or board',
      'Drop an object',
      'Magic flight',
      'Narrow gap',
      'Note',
      'Rename or edit',
    ]),
  },
};
