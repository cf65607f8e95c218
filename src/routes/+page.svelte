<script lang="ts">
  import PageTitle from '$lib/ui/PageTitle.svelte';
  import RulingIndex from './RulingIndex.svelte';
</script>

<PageTitle title="Aloft" />
<RulingIndex />
