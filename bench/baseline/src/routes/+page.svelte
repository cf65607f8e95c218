<script>
  import { afterNavigate } from '$app/navigation';

  let height = $state();
  const dice = $derived(Math.min(20, Math.floor(height / 10)));

  afterNavigate(() => (height = new URLSearchParams(location.search).get('height') ?? '100'));
</script>

<output aria-label="Answer">{height ? `${dice}d6 from ${height} ft` : ''}</output>
<div>
  <input aria-label="Height" inputmode="numeric" bind:value={height} />
  <button onclick={() => (height = Number(height) + 10)}>Higher</button>
</div>
