import { DROPPED } from '$lib/rules/calculators/drop';
import { linkTo } from '$lib/rules/calculators/link';
import { formatDice } from '$lib/core/dice';
import { drop } from '$lib/rules/dropped-object';
import type { Reader } from '../reading';
import { describesSomeone, Who } from '../who';
import { aroundOnto, mounted } from './fallers';

export const readDrop: Reader = (q) => {
  const [above, below] = aroundOnto(q);
  const thing = above.some(({ senses }) => senses.includes('thing')) && q.has('thing');
  const verb = q.indexOf('drop');
  // A dropped creature is a fall. So is a creature that falls, with or without a rock.
  const passenger = above
    .slice(thing && verb >= 0 ? above.length : verb + 1)
    .some(describesSomeone);
  if (passenger || (verb < 0 && !(thing && q.mentions('fall')))) return null;

  q.has('drop', 'fall', 'onto');
  const height = q.height();
  if (q.gives('weight') && q.loose('Weight', 'weight'))
    q.assume('the usual dice, whatever it weighs');
  const critical = q.flag('critical');
  const object = q.dice();
  q.has('height', 'damage', 'brink', 'ship');
  const [dropper] = mounted(q, above);
  const target = new Who(q, below);
  if (height === undefined) return 'Give the height.';

  q.note(
    dropper.creature?.name,
    `Object dropped ${q.length(height)}`,
    target.name && `On: ${target.name}`,
  );
  q.note(object && `${formatDice(object)} for the object`, critical && 'Critical hit');
  const input = { height, critical, object };
  return {
    ruling: drop(input, q.table),
    links: [linkTo(DROPPED, input, q.table)],
    creature: dropper.creature,
  };
};
