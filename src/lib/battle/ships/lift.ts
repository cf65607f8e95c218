/** What follows when a ship loses Lift or gets it back. It is never an instant fall. */
import { stepsToCover } from '$lib/core/units';
import type { BattleDraft } from '../draft';
import { asAdded } from '../lookup';
import { hasLostLift } from './boarding';
import type { Ship } from './ship';
import { startClock } from './ticking';
import { clocksOf, lashedTo, withoutLift } from './status';

/** An airship takes the GM's last rate of descent, and a sea ship the last length of a drift. */
function startDescent(draft: BattleDraft, ship: Ship): void {
  const { calls } = draft.battle;
  const { surface } = ship.vessel;
  const name = surface ? 'Drift' : 'Descent';
  const rate = surface ? null : (calls['descent-rate'] ?? null);
  const length = surface ? (calls['descent-length'] ?? null) : null;
  startClock(draft, { name, kind: 'descent', ship: ship.id, perRound: true, rate, length });
  const asBefore = rate ? `, at your ${draft.length(rate)} a round` : '';
  draft.say(`${ship.name}’s ${name.toLowerCase()} clock starts${asBefore}.`);
}

/** A ship has a descent clock for exactly as long as it is without Lift. */
export function settleLift(draft: BattleDraft): void {
  const { battle } = draft;
  for (const ship of asAdded(battle.ships)) {
    const wasAdrift = ship.adrift;
    ship.adrift = withoutLift(battle, ship);
    if (!wasAdrift && !ship.adrift) continue;
    const descents = clocksOf(battle, ship.id).filter(({ kind }) => kind === 'descent');
    if (!ship.adrift) {
      for (const { id } of descents) delete battle.clocks[id];
      draft.say(`${ship.name} ${ship.vessel.surface ? 'no longer drifts' : 'has Lift again'}.`);
    } else if (descents.length === 0) {
      startDescent(draft, ship);
    }
  }

  for (const clock of Object.values(battle.clocks)) {
    if (!clock.ship || !clock.rate) continue;
    clock.length = clock.filled + stepsToCover(draft.ship(clock.ship).altitude, clock.rate);
  }
}

export function warnLashed(draft: BattleDraft): void {
  for (const ship of asAdded(draft.battle.ships)) {
    const was = draft.before.ships[ship.id];
    const lostLift = ship.adrift && !was?.adrift;
    if (!was || !(lostLift || ship.altitude !== was.altitude)) continue;
    for (const other of lashedTo(draft.battle, ship)) {
      const what = lostLift ? hasLostLift(ship) : `${ship.name} has changed altitude`;
      const warning = `Warning: ${what} while lashed to ${other.name}.`;
      if (!draft.sentences.includes(warning)) draft.say(warning);
    }
  }
}
