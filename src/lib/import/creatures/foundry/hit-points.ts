/** Maximum HP, which Foundry saves only for an NPC or where a player has overridden it. */
import { assumed, type MaybeRemarked } from '../remarked';
import { at, isRecord, lower, number } from '../values';
import { beyondUs, type Actor } from './actor';
import { levelsOf } from './classes';
import { advancements, system } from './documents';
import { unknown, Unknown } from './formula';

/** What each level of a class gave: the whole die, its average, or a roll. */
function gains(item: unknown): (number | null)[] {
  const die = lower(system(item, 'hd.denomination') ?? system(item, 'hitDice'));
  const faces = number(die.replace('d', ''));
  const taken = at(advancements(item, 'HitPoints')[0], 'value');
  return Object.values(isRecord(taken) ? taken : {}).map((choice) => {
    if (lower(choice) === 'max') return faces;
    return lower(choice) === 'avg' ? faces && faces / 2 + 1 : number(choice);
  });
}

const NO_LEVELS = 'the file does not say what each level gave';

function fromClasses(actor: Actor): number {
  const gain = (rolled: number | null): number =>
    Math.max((rolled ?? unknown(NO_LEVELS)) + actor.needed('abilities.con.mod'), 1);
  return actor.classes.flatMap(gains).reduce((sum: number, rolled) => sum + gain(rolled), 0);
}

function calculated(actor: Actor): number {
  const complete = actor.classes.every((item) => gains(item).length === levelsOf(item));
  if (actor.level === 0 || !complete) unknown(NO_LEVELS);
  actor.changesTo('attributes.hp.max').forEach(beyondUs);
  const bonus = (kind: string): number => actor.number(`attributes.hp.bonuses.${kind}`) ?? 0;
  return Math.floor(fromClasses(actor) + bonus('level') * actor.level + bonus('overall'));
}

export function hitPoints(actor: Actor): MaybeRemarked<number | null> {
  if (lower(system(actor.saved, 'attributes.hp.max'))) {
    return (
      Math.floor(actor.needed('attributes.hp.max')) + (actor.isCharacter ? 0 : fromClasses(actor))
    );
  }
  try {
    return calculated(actor);
  } catch (error) {
    const current = number(system(actor.saved, 'attributes.hp.value'));
    if (!(error instanceof Unknown) || !current) throw error;
    return assumed(current, `it is the current HP, as ${error.message}`);
  }
}
