/** A creature's menu, with what fits the moment first. Six are shown, and then More. */
import type { Battle } from '../battle';
import type { Action } from '../decide';
import { featherOf } from '../effects/effect';
import { isActing } from '../lookup';
import { isCharacter, isDead, type Creature } from '../sky/creature';
import { onFoot } from '../sky/flight';
import { carrierOf, heldBy, inTheAir } from '../sky/groups';
import { landingsOf } from '../sky/open-landings';
import { crowdOf } from '../turns/crowds';
import { thisRound } from '../turns/round';
import type { Command, Does } from './commands';

const RANKS = ['pressing', 'usual', 'rare'] as const;
type Offer = (rank: (typeof RANKS)[number], name: string, does: Does) => void;
type Part = (battle: Battle, creature: Creature, offer: Offer) => void;

const act = (action: Action): Does => ({ action });

const life: Part = (_, creature, offer) => {
  const { id, down, hp } = creature;
  const become = (to: 'alive' | 'stable' | 'dead'): Does =>
    act({ type: 'setLife', creature: id, to });
  if (down?.kind === 'dying') offer('pressing', 'Stabilise', become('stable'));
  if (isDead(creature)) {
    offer('pressing', 'Only knocked out', become('stable'));
    offer('pressing', 'Alive again', become('alive'));
  } else offer(hp === null ? 'usual' : 'rare', 'Dead', become('dead'));
  const role = isCharacter(creature) ? 'monster' : 'character';
  offer('rare', `Make it a ${role}`, act({ type: 'setRole', creature: id, role }));
};

const deeds: Part = (battle, creature, offer) => {
  if (isDead(creature)) return;
  const { id, on } = creature;
  const carrier = carrierOf(battle, creature);
  const company = Object.keys(battle.creatures).length > 1;
  const turn = `Take its turn${thisRound(battle, id, 'acted') ? ', next round' : ''}`;
  offer(isActing(battle.scene, id) ? 'rare' : 'usual', turn, act({ type: 'takeTurn', id }));
  if (inTheAir(carrier) && !carrier.fall) offer(on ? 'rare' : 'usual', 'Dive', { opens: 'Dive' });
  if (
    !carrier.fall &&
    !onFoot(battle, carrier) &&
    Object.values(battle.creatures).some(({ fall }) => fall)
  ) {
    offer('usual', 'Catch a faller', { opens: 'Catch' });
  }
  if (company && !heldBy(battle, creature)) offer('usual', 'Grapple', { opens: 'Grapple' });
  if (company || Object.keys(battle.ships).length > 0) {
    offer('usual', 'Ride or board', { opens: 'Ride' });
  }
  if (company) offer('rare', 'Area spell', { opens: 'Save' });
  offer('rare', 'Counters', { opens: 'Counters' });
  if (creature.altitude > 0) offer('rare', 'Drop an object', { opens: 'DropObject' });
};

const attachments: Part = (battle, creature, offer) => {
  const { id, on } = creature;
  const held = heldBy(battle, creature);
  const deck = carrierOf(battle, creature).on;
  if (held)
    offer('pressing', `Let go of ${held.name}`, act({ type: 'release', creature: held.id }));
  if (on?.kind === 'mount') offer('pressing', 'Dismount', act({ type: 'release', creature: id }));
  if (deck) offer('pressing', 'Overboard', { overboardFrom: deck.id });
  if (Object.values(battle.creatures).some(({ on }) => on?.kind === 'mount' && on.id === id)) {
    offer('usual', 'Shoved: rider saves', act({ type: 'shoveMount', creature: id }));
  }
};

const falls: Part = (battle, creature, offer) => {
  const { id, altitude, gap } = creature;
  const carrier = carrierOf(battle, creature);
  const feather = featherOf(creature);
  const landed = landingsOf(battle, [creature]).length > 0;
  if (feather) {
    const end = act({ type: 'endEffect', creature: id, name: feather.name });
    offer('pressing', 'End feather fall', end);
  } else if (!carrier.fall && (altitude > 0 || landed)) {
    const cast = act({ type: 'featherFall', creatures: [id] });
    offer(landed ? 'pressing' : 'rare', 'Feather fall', cast);
  }
  if (inTheAir(carrier) && !carrier.fall) {
    offer('rare', 'Make it fall', act({ type: 'makeFall', creature: id }));
  }
  const keep = act({ type: 'keepAloft', creature: id, always: !carrier.keptAloft });
  if (carrier.keptAloft) offer('pressing', 'Stop keeping aloft', keep);
  else offer('rare', 'Keep aloft', keep);
  offer(gap === null ? 'rare' : 'pressing', 'Narrow gap', { opens: 'Gap' });
};

const secrecy: Part = (battle, creature, offer) => {
  const { id, hidden } = creature;
  const crowd = crowdOf(battle, creature).map((one) => one.id);
  const rank = hidden ? 'pressing' : 'rare';
  const turnOver = (ids: string[]): Does => act({ type: 'setHidden', ids, hidden: !hidden });
  offer(rank, hidden ? 'Show to players' : 'Hide from players', turnOver([id]));
  if (crowd.length > 1)
    offer(rank, `${hidden ? 'Show' : 'Hide'} all ${crowd.length}`, turnOver(crowd));
};

const records: Part = (_, { id }, offer) => {
  offer('usual', 'Rename or edit', { opens: 'EditCreature' });
  offer('usual', 'Remove', act({ type: 'remove', id }));
  offer('usual', 'Note', { opens: 'Note' });
};

export function creatureMenu(battle: Battle, creature: Creature): Command[] {
  const menu = { pressing: [] as Command[], usual: [] as Command[], rare: [] as Command[] };
  for (const part of [deeds, attachments, falls, life, secrecy, records]) {
    part(battle, creature, (rank, name, does) => menu[rank].push({ name, ...does }));
  }
  return RANKS.flatMap((rank) => menu[rank]);
}
