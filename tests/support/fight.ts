/** The taps that a game master makes in a fight, by the names that a screen reader speaks. */
import { expect, type Locator, type Page } from '@playwright/test';

const startingWith = (text: string) =>
  new RegExp(`^${text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}`);

export class Gm {
  constructor(readonly page: Page) {}

  get sheet() {
    return this.page.getByRole('dialog');
  }

  /** What just happened. */
  get said() {
    return this.page.getByRole('status');
  }

  region(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** The button whose name starts with `name`. */
  button(name: string, within: Locator | Page = this.page) {
    return within.getByRole('button', { name: startingWith(name) }).first();
  }

  /** Taps in the sheet, one button after another. */
  async pick(...names: string[]) {
    for (const name of names) await this.button(name, this.sheet).tap();
  }

  async choose(name: string, group?: string) {
    const within = group ? this.sheet.getByRole('group', { name: group }) : this.sheet;
    await within.getByLabel(name, { exact: true }).check();
  }

  async fill(label: string, text: string | number) {
    await this.sheet.getByLabel(label, { exact: true }).fill(String(text));
  }

  /** Does `work`, and waits until it has been saved and shown. */
  async saved(work: () => Promise<unknown>) {
    const before = await this.page.locator('[data-seq]').getAttribute('data-seq');
    await work();
    await expect(this.page.locator('[data-seq]')).not.toHaveAttribute('data-seq', before!);
  }

  /** A tap that commits, outside any sheet. */
  async commit(name: string, within?: Locator) {
    await this.saved(() => this.button(name, within).tap());
  }

  /** Taps in the sheet, the last of which commits. */
  async finish(...names: string[]) {
    await this.saved(() => this.pick(...names));
  }

  /** Taps a combatant's button, types a number on the keypad, and commits it with `key`. */
  async enter(who: string, button: string, amount: number, key: string) {
    await this.button(button, this.region(who)).tap();
    await this.finish(...String(amount), key);
  }

  /** Opens a combatant's card, with its menu. */
  async card(who: string) {
    await this.button(who, this.region(who)).tap();
    await expect(this.sheet).toBeVisible();
  }

  /** Taps an entry of the open menu, under More if it is not among the first. */
  async entry(name: string) {
    await expect(this.sheet).toBeVisible();
    if (!(await this.button(name, this.sheet).isVisible())) await this.pick('More');
    await this.pick(name);
  }

  async menu(who: string, entry: string) {
    await this.card(who);
    await this.entry(entry);
  }

  async battleMenu(entry: string) {
    await this.button('Battle menu').tap();
    await this.entry(entry);
  }

  /** Opens the list of all that is due, and taps one of its buttons. */
  async due(name: string) {
    await this.button('Due').tap();
    await this.finish(name);
  }

  async addShip(...vessels: string[]) {
    for (const vessel of vessels) {
      await this.button('Add ship').tap();
      await this.finish(vessel);
    }
  }

  /** `as` is the button to tap, where that is not the creature's own. */
  async addFlyer(name: string, as = name) {
    await this.button('Add flyer').tap();
    await this.fill('Creature', name);
    await this.finish(as);
  }

  async afflict(who: string, condition: string) {
    await this.button('Conditions', this.region(who)).tap();
    await this.finish(condition);
  }

  async nextTurn(times = 1) {
    for (let n = 0; n < times; n++) await this.commit('Next turn');
  }

  /** Expects buttons of exactly these names in a combatant's region. */
  async sees(who: string, ...names: string[]) {
    for (const name of names) {
      await expect(this.region(who).getByRole('button', { name, exact: true })).toBeAttached();
    }
  }

  async open(path: string) {
    await this.page.goto(path);
    await expect(this.button('Battle menu')).toBeEnabled();
    return this;
  }
}
