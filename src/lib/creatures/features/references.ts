/** Features that speak of others: "makes a tail attack", and a charge that adds to an attack. */
import { readDamage } from './damage';
import { find, limitingWords, tidy } from './prose';
import type { OptionalDamage, ReadFeature } from './reading';

/** "Claws (Hag Form Only)", "claw attack" and "its Claw" are all "claw". */
const stem = (name: string): string =>
  name
    .toLowerCase()
    .replace(/ \(.*/, '')
    .replace(/^(?:(?:makes|uses) )?(?:an? |one )?(?:attack with )?(?:its )?| attack$/g, '')
    .replace(/s$/, '');

const USES = /(?:^The [\w' -]{1,40}?|, and it) ((?:makes|uses) [\w' -]{1,80})\.?$/;
const ONCE_A_ROUND = / The [\w' -]{1,40} can't take this action again [^.]{1,60}\.$/;

export type Actions = Map<string, ReadFeature>;

export const actionsByName = (features: ReadFeature[]): Actions =>
  new Map(
    features
      .filter(({ section }) => section === 'actions')
      .map((action) => [stem(action.name), action] as const)
      .reverse(),
  );

/** A feature that only uses an action does what that does. With a choice, it becomes one for each. */
export function resolve(feature: ReadFeature, actions: Actions): ReadFeature[] {
  const words =
    feature.does.kind === 'text' && USES.exec(tidy(feature.text).replace(ONCE_A_ROUND, ''))?.[1];
  const used = words ? words.split(' or ').map((name) => actions.get(stem(name))) : [];
  if (!used.every((action) => action !== undefined)) return [feature];
  if (used.every(({ does }) => does.kind === 'text')) return [feature];
  return used.map(({ name, does, limit }, at) => ({
    ...feature,
    ...(used.length > 1 && { key: `${feature.key}.${at}`, name: `${feature.name}: ${name}` }),
    does,
    limit: feature.limit ?? limit,
  }));
}

const CHARGE =
  /^(If [^,.]{1,120}?) and then hits it with ([\w ]{1,40}?)(?: on the same turn)?, the (?:target takes|attack deals) an extra /;

/** A trait such as Charge: the attack that it adds to, what it adds, and its remaining words. */
export function readCharge(
  text: string,
): (OptionalDamage & { attack: string; rest: string }) | null {
  const charge = find(CHARGE, text);
  const dealt = charge && readDamage(charge.rest);
  if (!dealt || !/^(?: to the target)?(?:\.|$)/.test(dealt.rest)) return null;
  return { when: limitingWords(charge.groups[0])!, attack: stem(charge.groups[1]!), ...dealt };
}

const MOST_CHARGES = 4;

/** Offers each charge's damage on the attacks that it names. */
export function withCharges(features: ReadFeature[]): ReadFeature[] {
  const charges = features
    .flatMap(({ key, section, text, does }) => {
      const charge = section === 'traits' && readCharge(tidy(text));
      return charge ? { ...charge, saveOf: does.kind === 'save' && key } : [];
    })
    .slice(0, MOST_CHARGES);
  return features.map((feature) => {
    if (feature.does.kind !== 'attack') return feature;
    const { attack } = feature.does;
    const names = [stem(feature.name), ...(attack.reach === null ? [] : ['melee', 'melee weapon'])];
    const added = charges
      .filter((charge) => names.includes(charge.attack))
      .map(({ when, damage, saveOf }) => ({ when, damage, ...(saveOf && { saveOf }) }));
    const extra = [...attack.extra, ...added];
    return { ...feature, does: { kind: 'attack', attack: { ...attack, extra } } };
  });
}
