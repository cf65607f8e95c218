import type { BattleDraft } from './draft';
import { settleLift, warnLashed } from './ships/lift';
import { settleSpace } from './space';
import { settleFalls } from './sky/falls';
import { settleGrips } from './sky/grips';
import { leaveDeadMounts, settleMounts } from './sky/mounts';
import { settlePrompts } from './sky/prompting';
import { settleStatBlocks } from './stat-blocks';
import { settleDeparted } from './turns/departed';

/** Everything that follows from the state itself, so that no action has to remember it. */
export function settle(draft: BattleDraft): void {
  settleLift(draft);
  warnLashed(draft);
  settleSpace(draft.battle);
  settleGrips(draft);
  settleMounts(draft);
  settleFalls(draft);
  leaveDeadMounts(draft);
  settlePrompts(draft);
  settleDeparted(draft);
  settleStatBlocks(draft.battle);
}
