<!--
@component
The editor's page. The address names what is open: `#LINK` starts a draft from a share link,
`?draft=ID` carries on with one, and neither means the latest.
-->
<script lang="ts">
  import type { NavigationTarget } from '@sveltejs/kit';
  import { InputError, type Game } from '@tileturn/core';
  import { Editing, type FiledDraft } from '@tileturn/shell/editor';
  import { readLink } from '@tileturn/shell/links';
  import { untrack } from 'svelte';
  import { afterNavigate, beforeNavigate, goto, pushState, replaceState } from '$app/navigation';
  import { page } from '$app/state';
  import { follow } from '$lib/follow.ts';
  import { run } from '$lib/jobs.ts';
  import { draftAddress, drafts } from './drafts.ts';
  import EditorHome from './EditorHome.svelte';
  import EditScreen from './EditScreen.svelte';
  import TestPlay from './TestPlay.svelte';
  import { packBefore, withPack } from './way-back.ts';

  let { game }: { game: Game } = $props();

  let editing = $state.raw<Editing>();
  let failure = $state<string>();
  let pack = $state<string>();

  const testing = $derived(page.state.testing);
  const draft = $derived(editing && follow(editing).view.draft);
  /** A reload would not find an unsaved draft, but would still find the link that it came from. */
  const savedAddress = $derived(
    draft && !drafts.unsaved.includes(draft.id) ? withPack(draftAddress(draft), pack) : undefined,
  );

  async function addressedDraft({ hash, searchParams }: URL): Promise<FiledDraft> {
    if (hash) return drafts.start((await readLink(hash)).puzzle);
    const id = searchParams.get('draft');
    if (id !== null) return drafts.open(id);
    const { blank } = await game.editor();
    const latest = drafts.list().drafts.find((each) => each.game === game.id);
    return latest ?? drafts.start({ game: game.id, title: '', files: blank });
  }

  async function followAddress(from: NavigationTarget | null = null): Promise<void> {
    editing?.flush();
    pack = packBefore(from, new URL(location.href));
    try {
      const opened = await addressedDraft(new URL(location.href));
      if (opened.game !== game.id)
        return await goto(withPack(draftAddress(opened), pack), { replaceState: true });
      editing = new Editing(await game.editor(), opened, drafts, run);
      failure = undefined;
    } catch (error) {
      editing = undefined;
      failure = error instanceof InputError ? error.message : 'The editor could not be loaded.';
    }
  }

  // The next page may list the drafts, and closing the page asks whether any is unsaved.
  beforeNavigate(() => editing?.flush());
  afterNavigate(({ from, type }) => followAddress(type === 'popstate' ? null : from));

  /** The address that the open draft was last given. Starting and ending a test keep it. */
  let address: string | undefined;

  /** A link pasted into this page, and the way back from it, are no navigation to the router. */
  function onpopstate(): void {
    const isHere = location.pathname.endsWith(`/edit/${game.id}/`);
    if (isHere && location.href !== address) void followAddress();
  }

  $effect(() => {
    if (editing && savedAddress) untrack(() => replaceState(savedAddress, page.state));
    address = location.href;
  });

  $effect(() => {
    const current = editing;
    return () => current?.close();
  });

  function test(): void {
    if (editing!.puzzle() && !testing) pushState('', { testing: true });
  }

  /** Going back takes a moment, and a second press in that time would leave the editor. */
  function endTest(): void {
    if (!testing) return;
    replaceState('', {});
    history.back();
  }
</script>

<svelte:window {onpopstate} onpagehide={() => editing?.flush()} />
<svelte:document onvisibilitychange={() => editing?.flush()} />

{#if testing && editing?.view.parsed.classic}
  {#key editing}<TestPlay {editing} onback={endTest} />{/key}
{:else if editing}
  {#key editing}<EditScreen {editing} {pack} ontest={test} />{/key}
{:else}
  <div class="page" data-game={game.id}>
    <h1 class={{ unseen: !failure }}>{game.title} editor</h1>
    <noscript>The editor needs JavaScript.</noscript>
    {#if failure}
      <p class="failure" role="alert">{failure}</p>
      <EditorHome />
    {/if}
  </div>
{/if}

<style>
  .page {
    gap: 20px;
  }
  .failure {
    color: var(--bad);
    font-weight: 500;
  }
</style>
