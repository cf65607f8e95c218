/** A tender's four services. Each mends its own kind of trouble and no other. */
import type { Rolled } from '$lib/core/rolled';
import { TENDER_REPAIR } from '$lib/rules/ships/roster';
import type { Subsystem } from '$lib/rules/ships/subsystems';
import { FULL_RESERVE } from '$lib/rules/ships/trouble';
import { refuse, type BattleDraft } from '../draft';
import { resolveDice } from '../rolls';
import type { Clock } from './clock';
import { repair } from './damage-actions';
import { changeReserve } from './reserve';
import type { Ship } from './ship';
import { hazardsFor, whyNoService, type Service } from './tender';
import { mend, setLeak } from './trouble-actions';

interface Job {
  tender: string;
  ship: string;
}

/** Gives the tender and the ship, or refuses a service that would do nothing. */
function begin(draft: BattleDraft, job: Job, service: Service): [Ship, Ship] {
  const [tender, ship] = [draft.ship(job.tender), draft.ship(job.ship)];
  const why = whyNoService(draft.battle, tender, ship, service);
  return why ? refuse(why) : [tender, ship];
}

function endHazards(draft: BattleDraft, hazards: Clock[]): void {
  for (const { id, name } of hazards) {
    delete draft.battle.clocks[id];
    draft.say(`${name} is resolved.`);
  }
}

export function tenderRepair(
  draft: BattleDraft,
  { tender, ship, rolled, system }: Job & { rolled: Rolled; system: Subsystem | null },
): string {
  draft.say(`${draft.ship(tender).name} sends a repair party.`);
  return repair(draft, { ship, system, amount: resolveDice(draft, TENDER_REPAIR, rolled) });
}

export function recalibrate(draft: BattleDraft, job: Job): string {
  const [tender, ship] = begin(draft, job, 'recalibrate');
  draft.say(`${tender.name} recalibrates ${ship.name}.`);
  endHazards(draft, hazardsFor(draft.battle, ship, 'recalibrate'));
  for (const what of ship.miscalibrated) {
    mend(draft, { ship: ship.id, trouble: 'miscalibrated', what });
  }
  return 'Recalibrate';
}

export function stabiliseContainment(draft: BattleDraft, job: Job): string {
  const [tender, ship] = begin(draft, job, 'stabilise');
  draft.say(`${tender.name} stabilises ${ship.name}’s containment.`);
  endHazards(draft, hazardsFor(draft.battle, ship, 'stabilise'));
  if (ship.leak) setLeak(draft, { ship: ship.id, leak: 0 });
  return 'Stabilise containment';
}

export function transferReserve(draft: BattleDraft, job: Job & { amount: number }): string {
  const [from, to] = begin(draft, job, 'transfer');
  const moved = Math.min(job.amount, from.reserve, FULL_RESERVE - to.reserve);
  draft.say(`${from.name} transfers ${moved} Reserve.`);
  changeReserve(draft, from, -moved);
  changeReserve(draft, to, moved);
  return `Transfer ${moved}`;
}
