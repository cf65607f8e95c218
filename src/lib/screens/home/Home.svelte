<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import { href } from '$lib/ui/links';
  import PageTitle from '$lib/ui/PageTitle.svelte';
  import AskBar from './AskBar.svelte';
  import RulingIndex from './RulingIndex.svelte';
</script>

<PageTitle title="Aloft">
  <a class="button bare" href={href('/rules/')}><Icon path={ICONS.book} />Rule book</a>
</PageTitle>
<div>
  <AskBar />
  <RulingIndex />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px 40px;
    align-items: start;
  }
  @media (min-width: 45rem) {
    div {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
