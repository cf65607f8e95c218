<script lang="ts">
  import { trouble, TROUBLE_RULES, TROUBLES } from '$lib/rules/ships/trouble';
  import { Calculator, Choice, choice, Inputs } from '$lib/ui/calculator';

  const inputs = new Inputs('trouble', {
    kind: choice('What happened?', TROUBLES, 'damage', (kind) => TROUBLE_RULES[kind].happened),
  });
</script>

<Calculator title="Trouble" {inputs} rule={trouble}>
  <Choice field={inputs.fields.kind} />
</Calculator>
