/** A fight with something of everything in it, and a way to every page and sheet of the app. */
import { expect, type Locator, type Page } from '@playwright/test';
import { Gm } from './fight';
import { fixture } from './fixtures';
import { openFile, openLibrary } from './library';
import { allPages } from './pages';
import { started } from './waits';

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
  await gm.menu('Marine', 'Rename or edit');
  await gm.choose('Party');
  await gm.finish('Save');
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

const menu =
  (who: string, entry: string): Way =>
  (gm) =>
    gm.menu(who, entry);

const battleMenu =
  (entry: string): Way =>
  (gm) =>
    gm.battleMenu(entry);

async function unfold(within: Locator | Page) {
  for (const summary of await within.locator('summary').all()) await summary.tap();
}

const unfolding =
  (way: Way): Way =>
  async (gm) => {
    await way(gm);
    await expect(gm.sheet).toBeVisible();
    await unfold(gm.sheet);
  };

const ofMage =
  (...names: string[]): Way =>
  async (gm) => {
    if ((await gm.region('Mage').count()) === 0) await gm.addFlyer('Mage');
    await tap('Mage', 'Mage', 'Spells', ...names)(gm);
  };

/** For each page of the staged fight, the taps that open each sheet, by its component's name. */
export const SHEETS: Record<string, Record<string, Way>> = {
  './ships/': {
    AddShip: tap(null, 'Add ship'),
    Gauge: tap('La Estrella Veloz', 'Lift', '2', '4'),
    Reserve: tap('Cruzado', 'Reserve', '5'),
    Speed: tap('Cruzado', 'Speed'),
    Critical: tap('Cruzado', 'Critical'),
    Broadside: unfolding(tap('La Estrella Veloz', 'Broadside')),
    'Broadside, its damage': tap('Cruzado', 'Broadside', 'Hit', 'Average'),
    Tender: tap('Helios Tender', 'Services'),
    'Tender, its repair': tap('Helios Tender', 'Services', 'Repair'),
    'Clock, of a descent': tap('Cruzado', 'Set rate'),
    'Note, of what was hit': tap('Cruzado', 'Note'),
    ShipMenu: tap('Cruzado', 'Cruzado'),
    Mark: menu('Cruzado', 'Store runs out'),
    Clock: menu('Cruzado', 'Éterlumin hazard'),
    ForteraField: menu('Cruzado', 'Fortera field'),
    Boarding: menu('Cruzado', 'Boarding'),
    Crew: menu('Cruzado', 'Aboard and overboard'),
    EditShip: unfolding(menu('Cruzado', 'Rename or edit')),
    BattleMenu: tap(null, 'Battle menu', 'More'),
    Log: tap(null, 'Battle menu', 'Log'),
    RenameBattle: battleMenu('Rename'),
    NewBattle: tap(null, 'Battle menu', 'New battle'),
    Battles: tap(null, 'Battle menu', 'All battles', 'Delete'),
  },
  './sky/': {
    AddCreature: unfolding(tap(null, 'Add flyer')),
    Altitude: tap(DRAGON, 'Altitude'),
    Conditions: tap(DRAGON, 'Conditions'),
    HitPoints: tap(DRAGON, 'HP', '9'),
    Falling: unfolding(menu(DRAGON, 'Change the fall')),
    Landing: unfolding(tap(null, 'Give damage')),
    Wind: tap(null, 'Wind'),
    Initiative: battleMenu('Initiative'),
    Distance: battleMenu('Distance'),
    CreatureMenu: tap(DRAGON, DRAGON, 'More'),
    Dive: menu('Roc', 'Dive'),
    Grapple: unfolding(menu(DRAGON, 'Grapple')),
    Ride: menu(DRAGON, 'Ride or board'),
    DropObject: menu(DRAGON, 'Drop an object'),
    Magic: tap(DRAGON, 'Conditions', 'Other magic flight'),
    Attack: menu(DRAGON, 'Bite'),
    'Attack, its roll': unfolding(tap(DRAGON, DRAGON, 'Bite', 'Roc', 'Hit', 'Average')),
    Save: menu(DRAGON, 'Lightning Breath'),
    'Save, of a spell': menu('Marine', 'Area spell'),
    Feature: menu(DRAGON, 'Detect'),
    Counters: unfolding(menu(DRAGON, 'Counters')),
    Effects: menu('Marine', 'Cast an effect'),
    Effect: unfolding(tap('Roc', 'Conditions', 'Hold monster')),
    Catch: menu('Roc', 'Catch'),
    Gap: menu(DRAGON, 'Narrow gap'),
    Note: menu(DRAGON, 'Note'),
    EditCreature: unfolding(menu(DRAGON, 'Rename or edit')),
    Due: tap(null, 'Due'),
    Spells: ofMage(),
    Spell: ofMage('Suggestion'),
  },
};

const OTHER_SHEETS: typeof SHEETS = {
  './rulings/carry/': { 'Pick a creature': tap(null, 'Pick a creature') },
  './library/': {
    Paste: tap(null, 'Paste'),
    'New creature': unfolding(tap(null, 'Add creature')),
    'Copy a creature': tap(null, 'Add creature', 'Copy'),
    'Edit a creature': tap(null, 'Isolde', 'Delete'),
    'Copy a vessel': tap(null, 'Add vessel', 'Copy'),
    'Edit a vessel': tap(null, 'Gaivota'),
    async 'A stat block'(gm) {
      await gm.page.getByRole('searchbox').fill('Adult Blue');
      await gm.button(DRAGON).tap();
      await expect(gm.sheet).toContainText('Lightning Breath');
    },
  },
};

/** Pages as they are only after some input. */
const LINKS = [
  './?q=paralyzed adult blue dragon at 850 ft',
  './?q=28d10',
  './?q=xyzzy',
  './rulings/fall/?height=999999',
  './rulings/fall/?height=high',
  './nowhere/',
];

type Visit = (name: string) => Promise<unknown>;

async function visitPages(page: Page, paths: string[], visit: Visit) {
  for (const path of paths) {
    await page.goto(path);
    await started(page);
    await page.waitForLoadState('networkidle');
    await unfold(page);
    await visit(path);
  }
}

async function visitSheets(gm: Gm, sheets: typeof SHEETS, visit: Visit) {
  for (const [path, ways] of Object.entries(sheets)) {
    await gm.page.goto(path);
    await started(gm.page);
    for (const [name, open] of Object.entries(ways)) {
      await open(gm);
      await expect(gm.sheet).toBeVisible();
      await visit(name);
      // Closing a sheet that another opened goes back to that one.
      while (await gm.sheet.isVisible()) await gm.pick('Close');
    }
  }
}

/** Stops at each empty screen, at every page with a fight under way, and at every sheet. */
export async function tour(page: Page, visit: Visit) {
  const gm = new Gm(page);
  const empty = ['./ships/', './sky/', './table/', './library/'];
  await visitPages(page, empty, (path) => visit(`${path}, empty`));

  await stageFight(gm);
  await visitPages(page, [...allPages(), ...LINKS], visit);
  await gm.open('./ships/');
  await gm.button('Fleet view').tap();
  await visit('./ships/, as a fleet');
  await visitSheets(gm, SHEETS, visit);

  await openLibrary(page);
  await openFile(page, fixture('backup'));
  await page.getByText('Delete many at once').tap();
  await visit('./library/, with a file opened');
  await visitSheets(gm, OTHER_SHEETS, visit);
}
