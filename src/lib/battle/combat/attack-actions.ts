import type { Rolled } from '$lib/core/rolled';
import { formatNumber } from '$lib/core/words';
import { damageTaken } from '$lib/rules/damage';
import { refuse, type BattleDraft } from '../draft';
import { rollTest } from '../rolls';
import { raise } from '../sky/raise';
import { planAttack, type AttackChoices } from './attack';
import { payForFeature } from './counters';
import { defensesOf, resolveDamage, type Resisting } from './dealing';
import { certain, inflict } from './inflict';
import { takeDamage } from './vitals';

export interface AttackOrder extends AttackChoices {
  creature: string;
  feature: string;
  target: string;
  damage?: Rolled[];
  resisting?: Resisting;
  /** Which of the attack's conditions a hit brings. */
  conditions?: number[];
}

export function attack(draft: BattleDraft, order: AttackOrder): string {
  const { battle } = draft;
  const [attacker, target] = [draft.creature(order.creature), draft.creature(order.target)];
  const { name, key, does } = payForFeature(draft, attacker, order.feature);
  if (does.kind !== 'attack') refuse(`${name} is not an attack.`);
  const plan = planAttack(battle, attacker, does.attack, target, order);
  if (order.faces) rollTest(draft, plan.test, order.faces);
  if (plan.hit === null) refuse('Say whether it hits.');

  const result = plan.hit ? 'hits' : 'misses';
  draft.say(
    `${attacker.name}’s ${name} ${result} ${target.name}${plan.critical ? ', critically' : ''}.`,
  );
  if (!plan.hit) return `${name} misses`;

  const defenses = defensesOf(battle, target, order.resisting);
  const dealt = resolveDamage(draft, plan.damage, order.damage ?? [], [defenses]);
  const amount = damageTaken(dealt, defenses);
  if (dealt.length > 0) takeDamage(draft, target, { amount, critical: plan.critical });

  const { conditions, save, extra } = does.attack;
  const chosen = order.conditions ?? certain(conditions);
  const brought = conditions.filter((_, at) => chosen.includes(at));
  inflict(draft, attacker, target, brought);
  const charges = (order.extra ?? []).flatMap((at) => extra[at]?.saveOf ?? []);
  for (const feature of [...(save ? [key] : []), ...charges]) {
    raise(draft, target, { kind: 'hitSave', attacker: attacker.id, feature });
  }
  return dealt.length > 0 ? `${target.name} −${formatNumber(amount)}` : name;
}
