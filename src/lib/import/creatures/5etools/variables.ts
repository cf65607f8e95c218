/** The blanks in a template's words, such as `<$dc__con$>`, which are filled in for each copy. */
import { capital } from '$lib/core/words';
import { attempt, evaluate, unknown } from '../foundry/formula';
import { sizeNamed } from '../sizes';
import { bonusText } from '../text/lines';
import { MISSING } from '../text/prose';
import { flag, isRecord, items, lower, text } from '../values';
import { DEEPEST } from './entries';
import { modifierOf, proficiencyOf, type Fields } from './text';

/** The same JSON with its words changed. The `type` of an entry is not among its words. */
export function reworded(json: unknown, change: (words: string) => string, depth = 0): unknown {
  if (typeof json === 'string') return change(json);
  if (depth > 2 * DEEPEST) return null;
  const inner = (value: unknown): unknown => reworded(value, change, depth + 1);
  if (Array.isArray(json)) return json.map(inner);
  if (!isRecord(json)) return json;
  return Object.fromEntries(
    Object.entries(json).map(([key, value]) => [key, key === 'type' ? value : inner(value)]),
  );
}

/** "the dragon", or a named creature's first name. */
function shortName({ name, shortName, isNamedCreature }: Fields): string {
  const given = shortName === true ? text(name) : text(shortName);
  const plain = text(name)
    .split(',')[0]!
    .replace(/\b(?:young|adult|ancient) \w+ (?=dra)/i, '');
  return flag(isNamedCreature) ? given || plain.split(' ')[0]! : `the ${lower(given || plain)}`;
}

const DICE_BY_SIZE: Partial<Record<string, number>> = { large: 2, huge: 3, gargantuan: 4 };

function valueOf(variable: string, fields: Fields): string {
  const [kind, detail = ''] = variable.split('__');
  const modifier = (ability: string): number => modifierOf(fields, ability) ?? unknown('');
  const trained = (): number => modifier(detail) + (proficiencyOf(fields) ?? unknown(''));
  const size = DICE_BY_SIZE[sizeNamed(text(items(fields.size)[0])) ?? ''] ?? 1;
  const sum = (formula: string): number =>
    evaluate(formula.replace(/[a-z_]+/g, '@$& '), (name) =>
      name === 'size_mult' ? size : modifier(name),
    );

  switch (kind) {
    case 'name':
      return text(fields.name);
    case 'short_name':
      return shortName(fields);
    case 'title_short_name':
      return capital(shortName(fields));
    case 'dc':
    case 'spell_dc':
      return String(8 + trained());
    case 'to_hit':
      return bonusText(trained());
    case 'damage_mod':
      return modifier(detail) ? bonusText(modifier(detail)).replace(/^./, ' $& ') : '';
    case 'damage_avg':
      return String(Math.floor(sum(detail)));
    case 'size_mult':
      return String(Math.floor(size * (detail ? sum(detail) : 1)));
    default:
      return MISSING;
  }
}

export const filledIn = (json: unknown, fields: Fields): unknown =>
  reworded(json, (words) =>
    words.replace(/<\$([^$]+)\$>/g, (_, variable: string) =>
      attempt(
        () => valueOf(variable, fields),
        () => MISSING,
      ),
    ),
  );
