/** A ship that can take any number of hits, and a hand that makes them as fast as a page allows. */
import { expect, type Page } from '@playwright/test';
import { Gm } from '../support/fight';
import { stored } from '../support/library';

export const FULL_HP = 900_000;

export async function launchTarget(page: Page) {
  const gm = await new Gm(page).open('./ships/');
  const tap = (name: string) => gm.button(name).click();
  await tap('Add ship');
  await tap('Cruzado');
  await tap('Cruzado');
  await tap('Rename or edit');
  await gm.fill('Vessel HP', FULL_HP);
  await gm.saved(() => tap('Save'));
}

/** Taps Vessel, 1, Damage `count` times, and never waits for a hit to be saved. */
export const streamHits = (page: Page, count: number) =>
  page.evaluate(async (count) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    async function tap(within: string, name: RegExp) {
      for (;;) {
        const buttons = [...document.querySelectorAll<HTMLButtonElement>(`${within} button`)];
        const button = buttons.find((one) => name.test(one.ariaLabel ?? one.textContent.trim()));
        if (button && !button.disabled) return button.click();
        await pause();
      }
    }
    for (let hit = 0; hit < count; hit++) {
      await tap('section', /^Vessel/);
      await tap('dialog', /^1$/);
      await tap('dialog', /^Damage/);
      await pause();
    }
  }, count);

export const hitsIn = (vesselLabel: string) =>
  FULL_HP - Number(/^Vessel, ([\d,]+)/.exec(vesselLabel)![1].replaceAll(',', ''));

export const hitsShown = async (page: Page) =>
  hitsIn((await new Gm(page).button('Vessel').getAttribute('aria-label'))!);

/** How many hits are stored, once the state and the log are seen to agree on them. */
export async function hitsStored(page: Page) {
  const { battles, log } = await stored(page);
  const [{ seq, undo, battle }] = battles;
  const [ship] = Object.values<{ hp: number }>(battle.ships);
  const hits = log.filter(({ text }) => text.includes('takes 1.'));
  expect(log.map((entry) => entry.seq)).toEqual(Array.from({ length: seq }, (_, n) => n + 1));
  expect(hits.map(({ changes }) => FULL_HP - changes[0].after.hp)).toEqual(
    hits.map((_, n) => n + 1),
  );
  expect(log.at(-1).changes[0].after).toEqual(ship);
  expect(undo.seq).toBe(seq);
  return hits.length;
}
