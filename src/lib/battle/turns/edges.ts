/** All that comes due as a turn starts or ends, and as a round starts. */
import { upkeep } from '../combat/upkeep';
import type { Ending } from '../effects/effect';
import type { BattleDraft } from '../draft';
import { asAdded } from '../lookup';
import { settle } from '../settle';
import { changeReserve } from '../ships/reserve';
import { advance } from '../ships/ticking';
import { dropOnTurn } from '../sky/falls';
import { detach, endMagic } from '../sky/grips';
import { raiseTurnPrompts } from '../sky/prompting';

/** Ends the effects that are due, and lets whoever they held down catch themselves. */
function expire(draft: BattleDraft, isDue: (ending: Ending) => boolean): void {
  const affected = asAdded(draft.battle.creatures).filter((creature) =>
    endMagic(draft, creature, ({ ends }) => ends !== null && isDue(ends)),
  );
  if (affected.length > 0) settle(draft);
}

function expireOnTurn(draft: BattleDraft, of: string, edge: 'start' | 'end'): void {
  const { round, tick } = draft.battle.scene;
  expire(draft, (ends) => {
    if (ends.of !== of) return false;
    return ends.kind === 'turn'
      ? ends.edge === edge && tick > ends.after
      : edge === 'start' && round >= ends.round;
  });
}

export function startOfTurn(draft: BattleDraft, id: string): void {
  const creature = draft.battle.creatures[id];
  if (creature?.on?.kind === 'slipping') {
    draft.say(`${creature.name} does not hold on.`);
    detach(draft, creature);
    settle(draft);
  }
  expireOnTurn(draft, id, 'start');
  if (!creature) return;
  if (dropOnTurn(draft, creature, 'start')) settle(draft);
  raiseTurnPrompts(draft, creature);
  upkeep(draft, creature);
}

export function endOfTurn(draft: BattleDraft, id: string): void {
  expireOnTurn(draft, id, 'end');
  const creature = draft.battle.creatures[id];
  if (!creature) return;
  if (dropOnTurn(draft, creature, 'end')) settle(draft);
  creature.moved = 0;
}

export function startOfRound(draft: BattleDraft): void {
  const { battle } = draft;
  const round = ++battle.scene.round;
  draft.say(`Round ${round}.`);
  for (const ship of asAdded(battle.ships)) {
    if (ship.leak && ship.reserve) changeReserve(draft, ship, -ship.leak);
  }
  for (const clock of asAdded(battle.clocks)) if (clock.perRound) advance(draft, clock);
  expire(draft, (ends) => ends.kind === 'rounds' && ends.of === null && round >= ends.round);
  settle(draft);
}
