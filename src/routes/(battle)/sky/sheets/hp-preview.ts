import type { Flyer } from '$lib/battle/sky/flyer';
import { formatNumber } from '$lib/rules/words';

/** "HP 225 → 155" */
export function hpPreview({ hp, stats }: Flyer, change: number): string {
  if (hp === null) return 'Its HP is not kept';
  const after = Math.min(Math.max(hp + change, 0), stats.hp ?? Infinity);
  return `HP ${formatNumber(hp)} → ${formatNumber(after)}`;
}
