/** Foundry saves what a number is worked out from, so each is worked out here as it is there. */
import { ABILITIES } from '$lib/rules/abilities';
import { blankStats } from '$lib/creatures/stats';
import { fail, ok, type Result } from '$lib/core/result';
import { list } from '$lib/core/words';
import type { Block, Tool } from '../block';
import { immunities } from '../immunities';
import { assumed, missing, quote, Remarked, valueOf, type MaybeRemarked } from '../remarked';
import { speeds } from '../speeds';
import { at, flag, hasAny, items, lower, SKILL_ABILITIES, text, unwrap } from '../values';
import { Actor } from './actor';
import { armorClass } from './armor';
import { skillBonus } from './bonuses';
import { species, system } from './documents';
import { attempt } from './formula';
import { hitPoints } from './hit-points';
import { speed } from './movement';
import { textOf } from './text';

/** A stat that holds only while a spell lasts is marked. `paths` are those that it is made from. */
function marked<T>(actor: Actor, paths: RegExp, reading: MaybeRemarked<T>): MaybeRemarked<T> {
  const passing = actor.changes.filter(({ path, temporary }) => temporary && paths.test(path));
  const names = [...new Set(passing.map(({ effect }) => quote(effect)))].slice(0, 3);
  return names.length > 0 ? assumed(reading, `it counts ${list(names)}, which will end`) : reading;
}

const amount = (actor: Actor, paths: RegExp, work: () => MaybeRemarked<number | null>) =>
  attempt(() => marked(actor, paths, work()), missing);

function movement(actor: Actor): Block {
  const moving = (mode: string) =>
    amount(actor, new RegExp(`movement\\.(${mode}|bonus|multiplier)`), () => speed(actor, mode));
  const [walk, saved] = [moving('walk'), speeds(system(actor.saved, 'attributes.movement'))];
  const born = saved.hover || flag(species(actor.saved, 'movement.hover'));
  const hover = attempt<MaybeRemarked<boolean>, MaybeRemarked<boolean>>(
    () => marked(actor, /movement\.hover/, flag(actor.word('attributes.movement.hover', born))),
    (why) => assumed(born, why),
  );
  return { walk, fly: moving('fly') ?? (walk === null ? saved.fly : 0), hover };
}

function scores(actor: Actor): Block['abilities'] {
  const all = blankStats().abilities;
  const reasons: string[] = [];
  for (const key of ABILITIES) {
    attempt(
      () => (all[key] = actor.number(`abilities.${key}.value`)),
      (why) => reasons.push(why),
    );
  }
  if (reasons[0]) return new Remarked(all, 'missing', reasons[0]);
  return marked(actor, /^abilities\.\w+\.value/, all);
}

function immunitiesOf(actor: Actor): Block['immunities'] {
  const custom = [system(actor.saved, 'traits.ci.custom')].concat(
    actor.changesTo('traits.ci.custom').map(({ value }) => value),
  );
  const among = (names: unknown[]) => immunities([...names, ...custom]);
  return attempt(
    () => marked(actor, /^traits\.ci\./, among(actor.words('traits.ci.value'))),
    (why) =>
      new Remarked(valueOf(among(items(system(actor.saved, 'traits.ci.value')))), 'unread', why),
  );
}

function read(saved: unknown): Result<Block> {
  const kind = lower(at(saved, 'type'));
  if (['vehicle', 'group', 'encounter'].includes(kind)) {
    return fail(`It is not a creature: Foundry has it as “${kind}”.`);
  }
  const actor = new Actor(saved);
  const skills = SKILL_ABILITIES.map(([skill, ability]) => [
    skill,
    amount(actor, new RegExp(`^skills\\.${skill.slice(0, 3)}`), () =>
      skillBonus(actor, skill.slice(0, 3), ability),
    ),
  ]);
  return ok({
    size: attempt(
      () => marked(actor, /^traits\.size/, actor.word('traits.size')),
      (why) => assumed(text(system(saved, 'traits.size')), why),
    ),
    type: text(unwrap(system(saved, 'details.type'), 'value')),
    party: actor.isCharacter,
    ...movement(actor),
    abilities: scores(actor),
    ac: amount(actor, /^attributes\.ac\./, () => armorClass(actor)),
    hp: amount(actor, /^attributes\.hp\.(max|bonuses)/, () => hitPoints(actor)),
    immunities: immunitiesOf(actor),
    proficiency: amount(actor, /^attributes\.prof/, () => actor.number('prof')),
    ...Object.fromEntries(skills),
    ...textOf(saved),
  });
}

export const foundry: Tool = {
  name: 'Foundry',
  recognises: (entry) => hasAny(system(entry), 'abilities', 'attributes'),
  reader: () => read,
};
