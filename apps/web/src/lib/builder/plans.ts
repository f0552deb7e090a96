// A plan is a pack in the making. Each has a key of its own in the browser's storage.

import { InputError } from '@tileturn/core';
import { freshSeed, readStored, writeStored } from '@tileturn/shell';
import { createSubscriber } from 'svelte/reactivity';
import { on } from 'svelte/events';
import * as v from 'valibot';
import { browser } from '$app/environment';

const PREFIX = 'tileturn-plan-';
const FORMAT = { format: 'tileturn-plan', version: 1, noun: 'unfinished pack' };

const schema = v.object({
  title: v.string(),
  author: v.string(),
  levels: v.array(
    v.object({
      game: v.string(),
      title: v.string(),
      lesson: v.string(),
      files: v.array(v.string()),
      /** The id of the draft whose changes it follows. */
      draft: v.optional(v.string()),
    }),
  ),
});

export type Plan = v.InferOutput<typeof schema>;
export type PlannedLevel = Plan['levels'][number];

/** The texts that storage refused, which last as long as the page. */
const unsaved = new Map<string, string>();

let notify = (): void => {};
const track = createSubscriber((update) => {
  notify = update;
  return on(window, 'storage', update);
});

if (browser)
  addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());

export function newPlanId(): string {
  return freshSeed() + freshSeed();
}

export function writePlan(plan: Plan): string {
  return writeStored(FORMAT, plan);
}

/** Throws an `InputError` if the text is damaged or from a newer Tileturn. */
export function readPlan(text: string): Plan {
  const parsed = v.safeParse(schema, readStored(FORMAT, text));
  if (!parsed.success) throw new InputError('This unfinished pack is damaged.');
  return parsed.output;
}

/** The text of every plan by its id. A component that calls this follows their changes. */
export function exportPlans(): Record<string, string> {
  track();
  return Object.fromEntries([...storedPlans(), ...unsaved]);
}

export function savePlan(id: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + id, text);
    unsaved.delete(id);
  } catch {
    unsaved.set(id, text);
  }
  notify();
}

export function isUnsaved(id: string): boolean {
  track();
  return unsaved.has(id);
}

export function deletePlan(id: string): void {
  unsaved.delete(id);
  if (id in exportPlans()) localStorage.removeItem(PREFIX + id);
  notify();
}

/** Adds the plans of an export that are not here yet, and returns how many those were. */
export function mergePlans(exported: unknown): number {
  if (!v.is(v.record(v.string(), v.string()), exported)) {
    throw new InputError('The unfinished packs in this file are damaged.');
  }
  const here = Object.values(exportPlans());
  const added = Object.values(exported).filter((text) => !here.includes(text));
  for (const text of added) {
    const id = newPlanId();
    savePlan(id, text);
    if (unsaved.delete(id)) {
      throw new InputError('Not all unfinished packs were added: storage is blocked or full.');
    }
  }
  return added.length;
}

/** Blocked storage counts as empty. */
function storedPlans(): [id: string, text: string][] {
  try {
    return Object.keys(browser ? localStorage : {})
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)!]);
  } catch {
    return [];
  }
}
