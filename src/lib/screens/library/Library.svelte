<script lang="ts">
  import { liveCreatures, liveVessels } from '$lib/app/library';
  import { afterPaint } from '$lib/ui/after-paint';
  import { NOT_LOADED } from '$lib/ui/late.svelte';
  import PageTitle from '$lib/ui/PageTitle.svelte';
  import Creatures, { creatureForms } from './Creatures.svelte';
  import Files, { fileForms } from './Files.svelte';
  import { outcomes } from './transfer.svelte';
  import Vessels, { vesselForm } from './Vessels.svelte';

  /** These load after the page. A form that is asked for sooner opens once its code has arrived. */
  const late = [outcomes, fileForms, vesselForm, creatureForms];

  const creatures = liveCreatures();
  const vessels = liveVessels();
  $effect(() => {
    if (vessels.value) return afterPaint(() => late.map((part) => part.load()));
  });
</script>

<PageTitle title="Library" />

{#if vessels.problem}<p class="problem" role="alert">{vessels.problem} Rulings still work.</p>{/if}
{#if late.some(({ failed }) => failed)}<p class="problem" role="alert">{NOT_LOADED}</p>{/if}
<div class="columns">
  <div class="stack">
    <Files ready={vessels.value !== null} />
    {#if vessels.value}<Vessels shelf={vessels.value} />{/if}
  </div>
  {#if vessels.value}<Creatures shelf={creatures.value} />{/if}
</div>

<style>
  .problem {
    margin-bottom: 12px;
  }
  .columns {
    --least: 20rem;
    gap: 24px 40px;
  }
  .stack {
    gap: 24px;
  }
</style>
