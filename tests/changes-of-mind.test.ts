/** The fight as it is really played: out of order, with second thoughts, and with secrets. */
import { expect, test } from './support';
import { Gm } from './support/fight';

const prompt = (gm, name) => gm.page.getByRole('group', { name });

test('initiative given late, with a tie, costs nobody a turn', async ({ page }) => {
  const gm = await new Gm(page).open('./sky/');
  for (const name of ['Griffon', 'Harpy', 'Roc']) await gm.addFlyer(name);
  await gm.nextTurn();
  await gm.battleMenu('Initiative');
  for (const [name, score] of Object.entries({ Griffon: 3, Harpy: 15, Roc: 15 })) {
    await gm.fill(name, score);
  }
  await gm.finish('Roc first', 'Save');
  for (const said of ['Roc’s turn.', 'Harpy’s turn.', 'Round 2. Roc’s turn.']) {
    await gm.nextTurn();
    await expect(gm.said).toHaveText(said);
  }
});

test('a rider is warned of its mount’s fall, and feather fall is its own', async ({ page }) => {
  const gm = await new Gm(page).open('./sky/');
  await gm.addFlyer('Griffon');
  await gm.addFlyer('Knight', 'Add as a walker');
  await gm.menu('Knight', 'Ride or board');
  await gm.finish('Griffon');
  await gm.afflict('Griffon', 'Paralyzed');
  await expect(gm.region('Knight')).toContainText('Falling: 20d6 next turn');
  await gm.saved(() => gm.menu('Knight', 'Feather fall'));
  await expect(gm.region('Knight')).toContainText('Falling: lands next turn');
  await gm.nextTurn();
  await expect(gm.said).toContainText('Griffon lands from 500 ft: 20d6. Knight lands unhurt.');
});

test('an instant fall can still end on a deck, or be met by feather fall', async ({ page }) => {
  await page.goto('./settings/');
  await page.getByLabel('All at once').check();
  await page.getByRole('link', { name: 'Ships' }).tap();
  const gm = new Gm(page);
  await gm.addShip('Cruzado');
  await gm.open('./sky/');
  await gm.addFlyer('Griffon');
  await gm.enter('Griffon', 'Altitude', 550, 'Set');
  await gm.afflict('Griffon', 'Paralyzed');
  await gm.due('Land on Cruzado');
  await expect(prompt(gm, 'landing')).toContainText('from 50 ft for 5d6');
  await gm.commit('Undo');
  await gm.button('Give damage').tap();
  await gm.finish('Feather fall');
  await gm.sees('Griffon', 'Altitude, 550 ft');
  await expect(gm.region('Griffon')).toContainText('Falling: lands in 10 turns');
});

test('a crowd joins hidden, is shown in one tap, and is marked on its shared turn', async ({
  page,
  context,
}) => {
  const gm = await new Gm(page).open('./sky/');
  const players = await context.newPage();
  await players.goto('./table/');
  await page.bringToFront();
  await gm.button('Add flyer').tap();
  await gm.sheet.getByText('How many, and where').tap();
  await gm.fill('How many', 2);
  await gm.choose('Hidden from the players’ view');
  await gm.fill('Creature', 'Imp');
  await gm.finish('Imp');
  await gm.addFlyer('Imp');
  await gm.nextTurn();
  await expect(page.locator('section[aria-current]')).toHaveCount(2);
  await expect(players.getByRole('figure')).toContainText('Imp');
  await expect(players.locator('main')).not.toContainText(/Imp [×23]|turn/);

  await gm.saved(() => gm.menu('Imp', 'Show all 2'));
  await expect(players.getByText('Imp’s turn')).toBeVisible();
});
