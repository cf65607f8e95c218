<script lang="ts">
  import { CATCH, signedBelow } from '$lib/rules/calculators/catch';
  import {
    Calculator,
    Check,
    Choice,
    Inputs,
    More,
    Stepper,
    TextField,
  } from '$lib/screens/calculator';
  import CarryFields from '../CarryFields.svelte';
  import PassengerButton from '../PassengerButton.svelte';
  import Zones from './Zones.svelte';

  const inputs = new Inputs(CATCH);
  const f = inputs.fields;
</script>

<Calculator title="Catch a faller" {inputs} pictureHeight={9.5}>
  {#snippet picture({ value, across, ...given })}
    <Zones {value} {across} below={signedBelow(given)} table={inputs.table} />
  {/snippet}

  <Stepper field={f.speed} steps={[-10, 10]} />
  <Stepper field={f.across} placeholder="Any" />
  <Stepper field={f.below} />
  <Check field={f.above} />
  <More
    title="Can it carry the weight?"
    fields={[f.size, f.strength, f.gear, f.targetSize, f.targetWeight, f.petrified, f.others]}
    quiet={[f.size, f.strength, f.gear]}
  >
    <CarryFields {f} shows={(field) => field !== f.speed}>
      <PassengerButton
        who="faller"
        name={f.targetName.value}
        onpick={(creature) => inputs.pickPassenger(creature)}
      />
    </CarryFields>
    <Check field={f.petrified} />
    <TextField field={f.others} />
  </More>
  <More
    title="Wind, load, movement spent and rules"
    fields={[f.spent, f.wind, f.ignoresWind, f.loaded, f.diagonals, f.edition]}
    quiet={[f.ignoresWind]}
  >
    <TextField field={f.spent} />
    <Choice field={f.wind} />
    <div>
      <Check field={f.ignoresWind} />
      <Check field={f.loaded} />
    </div>
    <Choice field={f.diagonals} />
    <Choice field={f.edition} />
  </More>
</Calculator>
