/** What follows when a ship loses Lift or gets it back. It is never an instant fall. */
import { tidy } from '$lib/rules/units';
import type { Fight } from '../fight';
import { startClock } from './ticking';
import { clocksOf, lashedTo, withoutLift } from './status';

export function settleLift(fight: Fight): void {
  const { battle } = fight;
  for (const ship of Object.values(battle.ships)) {
    if (withoutLift(battle, ship) === ship.adrift) continue;
    ship.adrift = !ship.adrift;
    const name = ship.vessel.surface ? 'Drift' : 'Descent';
    if (ship.adrift) {
      const rate = ship.vessel.surface ? null : (battle.calls['descent-rate'] ?? null);
      startClock(fight, { name, kind: 'descent', ship: ship.id, perRound: true, rate });
      const asBefore = rate ? `, at your ${fight.length(rate)} a round` : '';
      fight.say(`${ship.name}’s ${name.toLowerCase()} clock starts${asBefore}.`);
    } else {
      for (const { id, kind } of clocksOf(battle, ship.id)) {
        if (kind === 'descent') delete battle.clocks[id];
      }
      fight.say(`${ship.name} is under control again.`);
    }
  }

  for (const clock of Object.values(battle.clocks)) {
    if (!clock.ship || !clock.rate) continue;
    clock.length = clock.filled + Math.ceil(tidy(fight.ship(clock.ship).altitude / clock.rate));
  }
}

export function warnLashed(fight: Fight): void {
  for (const ship of Object.values(fight.battle.ships)) {
    const was = fight.before.ships[ship.id];
    const lostLift = ship.adrift && !was?.adrift;
    if (!was || !(lostLift || ship.altitude !== was.altitude)) continue;
    for (const other of lashedTo(fight.battle, ship)) {
      const what = lostLift ? 'has lost Lift' : 'has changed altitude';
      const warning = `Warning: ${ship.name} ${what} while lashed to ${other.name}.`;
      if (!fight.sentences.includes(warning)) fight.say(warning);
    }
  }
}
