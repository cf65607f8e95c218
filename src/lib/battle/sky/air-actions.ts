/** The air that creatures fly in: its wind, and how much room there is. */
import type { Wind } from '$lib/rules/movement';
import { formatWind } from '$lib/rules/wind';
import type { BattleDraft } from '../draft';
import { isActing } from '../lookup';
import { raise } from './raise';

export function setGap(
  draft: BattleDraft,
  { creature: id, gap }: { creature: string; gap: number | null },
): string {
  const creature = draft.creature(id);
  creature.gap = gap;
  draft.say(
    gap === null
      ? `${creature.name} is in open air.`
      : `${creature.name} is in a gap of ${draft.length(gap)}.`,
  );
  if (isActing(draft.battle.scene, id)) raise(draft, creature, { kind: 'squeeze' });
  return 'Gap';
}

export function setAir(
  draft: BattleDraft,
  { wind, noAir = false }: { wind: Wind | null; noAir?: boolean },
): string {
  Object.assign(draft.battle.scene, { wind, noAir });
  draft.say(
    noAir ? 'There is no air.' : wind ? `The wind is ${formatWind(wind)}.` : 'The air is still.',
  );
  return wind ? `Wind ${formatWind(wind)}` : 'Wind';
}
