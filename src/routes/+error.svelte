<script lang="ts">
  import { page } from '$app/state';
  import { href } from '$lib/ui/links';
  import PageTitle from '$lib/ui/PageTitle.svelte';

  const lost = $derived(page.status === 404);
</script>

<PageTitle title={lost ? 'Off the chart' : 'This page did not load'} />
<div class="stack" style:max-width="24rem">
  <p>{lost ? 'There is no page at this address.' : 'What you saved is safe. Try reloading.'}</p>
  <a class="button primary" href={href('/')}>Go to the rulings</a>
</div>
