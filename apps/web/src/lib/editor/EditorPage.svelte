<!--
@component
The editor's page. The address names what is open: `#LINK` starts a draft from a share link,
`?draft=ID` carries on with one, and neither means the latest.
-->
<script lang="ts">
  import { InputError, type Game } from '@tileturn/core';
  import { Play } from '@tileturn/shell';
  import { Editing, type FiledDraft } from '@tileturn/shell/editor';
  import { untrack } from 'svelte';
  import { afterNavigate, goto, replaceState } from '$app/navigation';
  import { at } from '$lib/addresses.ts';
  import { run } from '$lib/jobs.ts';
  import PlayScreen from '$lib/play/PlayScreen.svelte';
  import { drafts } from './drafts.ts';
  import EditScreen from './EditScreen.svelte';
  import Sources from './Sources.svelte';

  let { game }: { game: Game } = $props();

  let editing = $state.raw<Editing>();
  let play = $state.raw<Play>();
  let failure = $state<string>();

  async function addressedDraft(): Promise<FiledDraft> {
    const { hash, searchParams } = new URL(location.href);
    if (hash) {
      const { readLink } = await import('@tileturn/shell/link');
      return drafts.start((await readLink(hash)).puzzle);
    }
    const id = searchParams.get('draft');
    if (id !== null) return drafts.open(id);
    const { blank } = await game.editor();
    return (
      drafts.list(game.id).drafts[0] ?? drafts.start({ game: game.id, title: '', files: blank })
    );
  }

  async function followAddress(): Promise<void> {
    try {
      await open(await addressedDraft());
    } catch (error) {
      editing = play = undefined;
      failure = error instanceof InputError ? error.message : 'The editor could not be loaded.';
    }
  }

  async function open(draft: FiledDraft): Promise<void> {
    if (draft.game !== game.id) return goto(addressOf(draft), { replaceState: true });
    editing = new Editing(await game.editor(), draft, drafts, run);
    failure = play = undefined;
  }

  function addressOf({ game, id }: FiledDraft): string {
    return at(`edit/${game}/?draft=${encodeURIComponent(id)}`);
  }

  function test(): void {
    const puzzle = editing!.puzzle();
    if (puzzle) play = new Play(puzzle, run);
  }

  afterNavigate(followAddress);

  /** A link pasted into this page, and the way back from it, are no navigation to the router. */
  function onpopstate(): void {
    if (location.pathname.endsWith(`/edit/${game.id}/`)) void followAddress();
  }

  $effect(() => {
    if (!editing) return;
    const current = editing;
    let addressed: string | undefined;
    const readdress = (): void => {
      const { draft } = current.view;
      // A reload would not find an unsaved draft, but would still find the link that it came from.
      if (draft.id === addressed || drafts.unsaved.includes(draft.id)) return;
      addressed = draft.id;
      replaceState(addressOf(draft), {});
    };
    untrack(readdress);
    const stop = current.subscribe(readdress);
    return () => {
      stop();
      current.close();
    };
  });

  $effect(() => {
    const current = play;
    return () => current?.close();
  });
</script>

<svelte:window {onpopstate} />

{#if play}
  <PlayScreen {play} editable={false} onback={() => (play = undefined)} />
{:else if editing}
  {#key editing}<EditScreen {editing} onopen={open} ontest={test} />{/key}
{:else}
  <div class="page" data-game={game.id}>
    <h1 class={{ unseen: !failure }}>{game.title} editor</h1>
    <noscript>The editor needs JavaScript.</noscript>
    {#if failure}
      <p class="failure" role="alert">{failure}</p>
      <Sources {game} onopen={open} />
    {/if}
  </div>
{/if}

<style>
  .page {
    max-width: 44rem;
    gap: 20px;
  }
  .failure {
    color: var(--bad);
    font-weight: 500;
  }
</style>
