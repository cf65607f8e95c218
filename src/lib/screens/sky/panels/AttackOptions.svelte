<script lang="ts">
  import type { AttackPlan } from '$lib/battle/combat/attack';
  import type { AttackOrder } from '$lib/battle/combat/attack-actions';
  import { certain } from '$lib/battle/combat/inflict';
  import { describeDefense, describeInflicted } from '$lib/battle/views/targets';
  import { capital } from '$lib/core/words';
  import type { Attack } from '$lib/creatures/features/reading';
  import type { Defense } from '$lib/rules/damage-types';
  import Segments from '$lib/ui/fields/Segments.svelte';
  import Select from '$lib/ui/fields/Select.svelte';
  import Fold from '$lib/ui/Fold.svelte';
  import { feet } from '$lib/app/show-length';
  import Chips from './Chips.svelte';
  import { EDGE_OPTIONS, RESISTING, toggled } from './options';

  /** All that the GM can overrule in an attack. What this one may well need is out in the open. */
  interface Props {
    attack: Attack;
    plan: AttackPlan;
    defenses: Defense[];
    choices: Partial<AttackOrder>;
    onchange: (choices: Partial<AttackOrder>) => void;
  }
  let { attack, plan, defenses, choices, onchange }: Props = $props();

  const CLOSE = 5;
  const { instead } = $derived(plan);
  const { extra = [], resisting = 'block' } = $derived(choices);
  const conditions = $derived(choices.conditions ?? certain(attack.conditions));
  const conditional = $derived(defenses.filter(({ when }) => when !== null));

  const chips = $derived([
    { name: 'Critical', on: plan.critical, toggle: () => onchange({ critical: !plan.critical }) },
    {
      name: `Within ${feet(CLOSE)}`,
      on: plan.close,
      toggle: () => onchange({ close: !plan.close }),
    },
    ...attack.instead.map(({ when }, at) => ({
      name: capital(when),
      on: instead === at,
      toggle: () => onchange({ instead: instead === at ? null : at }),
    })),
    ...attack.extra.map(({ when }, at) => ({
      name: capital(when),
      on: extra.includes(at),
      toggle: () => onchange({ extra: toggled(extra, at) }),
    })),
    ...attack.conditions.map((inflicted, at) => ({
      name: describeInflicted(inflicted),
      on: conditions.includes(at),
      toggle: () => onchange({ conditions: toggled(conditions, at) }),
    })),
    ...conditional.slice(0, 1).map(() => ({
      name: capital(conditional.map(describeDefense).join('; ')),
      on: resisting === 'conditional',
      toggle: () => onchange({ resisting: resisting === 'conditional' ? 'block' : 'conditional' }),
    })),
  ]);
</script>

<Chips {chips} />
<Fold title="Advantage and resistance">
  <Segments
    label="It rolls with"
    options={EDGE_OPTIONS}
    chosen={(edge) => edge === plan.test.edge}
    onchoose={(edge) => onchange({ edge })}
  />
  <Select
    label="The target resists"
    options={RESISTING}
    bind:value={() => resisting, (resisting) => onchange({ resisting })}
  />
</Fold>
