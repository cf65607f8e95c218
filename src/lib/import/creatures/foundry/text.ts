/** The text of an actor's stat block. A part that cannot be worked out is marked, and the rest stands. */
import type { Remark } from '$lib/creatures/library-creature';
import { ABILITIES } from '$lib/rules/abilities';
import { capital } from '$lib/core/words';
import { missing, Remarked, valueOf, type MaybeRemarked } from '../remarked';
import type { Draft } from '../text/draft';
import { hitDice, joined } from '../text/lines';
import { ABILITY_NAMES } from '$lib/creatures/ability-names';
import { number } from '../values';
import { Actor } from './actor';
import { armorWords } from './armor';
import { initiativeBonus, saveBonus } from './bonuses';
import { system } from './documents';
import { featuresOf } from './features';
import { attempt } from './formula';
import { defenses, languagesOf, sensesOf, skillsOf, spellsOf, typeOf } from './lines';
import { speed } from './movement';

export function textOf(saved: unknown): { text: Draft; remarks: Remark[] } {
  // A stat block has what lasts, and not what a spell or a rage adds for a while.
  const actor = new Actor(saved, ({ temporary }) => !temporary);
  const { sections, remarks } = featuresOf(actor);
  function noted<T>(what: string, work: () => MaybeRemarked<T>): T | null {
    const reading = attempt<MaybeRemarked<T | null>, Remarked<null>>(work, missing);
    if (reading instanceof Remarked) {
      const { kind, why } = reading;
      remarks.push({ kind, stat: null, text: `Its ${what} is ${kind}: ${why}.` });
    }
    return valueOf(reading);
  }
  const line = (what: string, work: () => string): string => noted(`line of ${what}`, work) ?? '';

  const saves = ABILITIES.map((ability): [string, unknown] => {
    const modifier = attempt(
      () => actor.needed(`abilities.${ability}.mod`),
      () => null,
    );
    if (modifier === null) return [ability, null];
    const bonus = noted(`${capital(ABILITY_NAMES[ability])} save`, () => saveBonus(actor, ability));
    return [ability, bonus === modifier ? null : bonus];
  });
  const otherSpeed = (mode: string): string =>
    speed(actor, mode) ? `${mode} ${speed(actor, mode)} ft.` : '';
  const listsSpells = Object.values(sections)
    .flat()
    .some(({ name }) => /spellcasting/i.test(name));
  const spells = actor.isCharacter || !listsSpells ? line('spells', () => spellsOf(actor)) : '';

  const text: Draft = {
    type: typeOf(actor),
    armor: armorWords(actor),
    hitDice: hitDice(system(actor.saved, 'attributes.hp.formula')),
    speeds: line('other speeds', () => joined(['burrow', 'climb', 'swim'].map(otherSpeed))),
    saves: Object.fromEntries(saves),
    skills: line('skills', () => skillsOf(actor)),
    vulnerabilities: line('vulnerabilities', () => defenses(actor, 'dv')),
    resistances: line('resistances', () => defenses(actor, 'dr')),
    damageImmunities: line('damage immunities', () => defenses(actor, 'di')),
    senses: line('senses', () => sensesOf(actor)),
    languages: line('languages', () => languagesOf(actor)),
    initiative: noted('initiative', () => initiativeBonus(actor)),
    challenge: actor.isCharacter ? null : system(actor.saved, 'details.cr'),
    legendaryUses: number(system(actor.saved, 'resources.legact.max')) || undefined,
    ...sections,
    traits: [...sections.traits, ...(spells ? [{ name: 'Spells', text: spells }] : [])],
  };
  return { text, remarks };
}
