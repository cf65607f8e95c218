<script lang="ts">
  import {
    boarding,
    MATCH_NAMES,
    MATCHES,
    OPENING_NAMES,
    OPENINGS,
  } from '$lib/rules/ships/boarding';
  import { capital } from '$lib/rules/words';
  import { Calculator, Choice, choice, Inputs, several } from '$lib/ui/calculator';

  const inputs = new Inputs('boarding', {
    matched: several(
      choice('The ships have matched', MATCHES, 'speed', (m) => capital(MATCH_NAMES[m])),
    ),
    crippled: several(
      choice('The target is crippled in', OPENINGS, 'lift', (o) => capital(OPENING_NAMES[o])),
    ),
  });
</script>

<Calculator title="Boarding" {inputs} rule={boarding}>
  <Choice field={inputs.fields.matched} />
  <Choice field={inputs.fields.crippled} />
</Calculator>
