import type { Limit } from './reading';

const RECHARGE = /^recharge (\d)(?: ?[-–—−] ?6)?$/i;
const DAY = /^(\d{1,2}) ?\/ ?(?:day|long rest)$|^recharges? after a long rest$/i;
const REST =
  /^(?:(\d{1,2}) ?\/ ?|recharges? after a )(?:short (?:or long |rest or (?:a )?long )?)?rest$/i;
const COST = /^(?:costs )?(\d) actions?$/i;

function readLimit(note: string): Limit | null {
  const on = Number(RECHARGE.exec(note)?.[1]);
  if (on >= 1 && on <= 6) return { kind: 'recharge', on };
  const day = DAY.exec(note);
  const uses = day ?? REST.exec(note);
  return uses && { kind: day ? 'day' : 'rest', uses: Number(uses[1] ?? 1) };
}

/** Takes the limit and cost out of a name. Other notes, such as "Bat Form Only", stay in it. */
export function readTitle(title: string): { name: string; limit: Limit | null; cost: number } {
  let limit: Limit | null = null;
  let cost = 1;
  const name = title.replace(/ ?\(([^()]*)\)/g, (whole, inside: string) => {
    const notes = inside.split(/[,;]/).map((note) => note.trim());
    const kept = notes.filter((note) => {
      const [limited, costs] = [readLimit(note), COST.exec(note)];
      limit ??= limited;
      if (costs) cost = Number(costs[1]);
      return !limited && !costs;
    });
    if (kept.length === notes.length) return whole;
    return kept.length > 0 ? ` (${kept.join(', ').replace(/^or /, '')})` : '';
  });
  return { name: name.trim().replace(/\.$/, '') || title, limit, cost };
}
