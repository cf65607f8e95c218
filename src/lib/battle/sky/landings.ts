/** A fall ending. Until its damage is settled, it can be taken up again to end another way. */
import { HARD_LANDING, landing } from '$lib/rules/landing';
import { tidy } from '$lib/core/units';
import { featherOf, gives } from '../effects/effect';
import { give, without } from '../effects/lasting';
import type { BattleDraft } from '../draft';
import { moveTo } from '../space';
import { chosenDeck, newFeatherFall } from './descent';
import { isDead, type Creature, type Fall } from './creature';
import { doing, type Group } from './groups';
import { endedFall, landingsOf } from './open-landings';
import { raise } from './raise';

export function land(draft: BattleDraft, group: Group, fall: Fall): void {
  const { carrier, members } = group;
  const deck = chosenDeck(draft.battle, fall);
  const floor = deck?.altitude ?? 0;
  // If the deck was below the faller before this tap, and has climbed to it or past it, the fall
  // still counts down to where the faller was.
  const rose = deck && (draft.before.ships[deck.id]?.altitude ?? floor) < carrier.altitude;
  const height = tidy(Math.max(0, fall.from - (rose ? carrier.altitude : floor)));
  const ended = {
    fall: { ...fall, onto: deck?.id ?? null },
    members: members.map(({ id }) => id),
    reached: carrier.altitude,
  };
  moveTo(draft.battle, group.carrier, floor);
  Object.assign(carrier, { fall: null, on: deck ? { kind: 'deck', id: deck.id } : null });

  const { value, headline } = landing(height, HARD_LANDING, draft.table);
  const living = members.filter((one) => !isDead(one));
  const hurt = value.dice.terms.length > 0 ? living.filter((one) => !featherOf(one)) : [];
  const unhurt = living.filter((one) => !hurt.includes(one));
  const lands = (who: Creature[]): string =>
    doing(who, 'lands', 'land') + (deck ? ` on ${deck.name}` : '');
  for (const { name } of members.filter(isDead)) {
    draft.say(`The body of ${name} hits ${deck?.name ?? 'the ground'}.`);
  }
  if (hurt.length > 0) draft.say(`${lands(hurt)} from ${draft.length(height)}: ${headline}.`);
  if (unhurt.length > 0) draft.say(`${lands(unhurt)} unhurt.`);

  for (const one of hurt) raise(draft, one, { kind: 'landing', height, ended });
  for (const one of members.filter((member) => !hurt.includes(member))) {
    one.effects = without(draft.battle, one, (effect) => gives(effect, 'featherFall')).effects;
  }
}

/** Once one of a group has taken its damage, they all landed where they did. */
export function closeLanding({ battle }: BattleDraft, { members }: Group): void {
  for (const prompt of landingsOf(battle, members)) prompt.ended = null;
}

/** Puts a group back in the fall that it has just ended, as low as its last drop took it. */
export function takeBackLanding(draft: BattleDraft, group: Group): Fall | null {
  const { battle } = draft;
  const ended = endedFall(battle, group);
  if (!ended) return null;
  for (const member of group.members) {
    const [prompt] = landingsOf(battle, [member]);
    if (prompt?.ended) {
      delete battle.prompts[prompt.id];
    } else if (!isDead(member)) {
      // Only feather fall spares one of a group, and landing ended it.
      give(member, newFeatherFall(battle, group));
      draft.say(`Feather fall still holds for ${member.name}.`);
    }
  }
  group.carrier.on = null;
  moveTo(battle, group.carrier, ended.reached);
  return (group.carrier.fall = { ...ended.fall });
}
