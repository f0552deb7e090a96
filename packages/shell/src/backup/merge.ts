import { missingCompanions } from '../library/added.ts';
import { levelsOf, type Plan } from '../library/plans.ts';
import { withDay } from '../progress/levels.ts';
import { copyOf, type Document } from '../store/documents.ts';
import { isRecord, type RecordOf, type RecordType, type StoredRecord } from '../store/kinds.ts';
import type { Store } from '../store/store.ts';

/**
 * Works out the change that adds records to a store. For most kinds that is a plain union. A draft
 * or a plan whose id is taken by another version comes in as a copy, and plans follow such copies.
 * The store must have all its kinds loaded.
 */
export class Merge {
  readonly added: unknown[] = [];
  readonly removed: StoredRecord[];
  readonly #store: Store;
  readonly #incoming: readonly StoredRecord[];

  /** `replaced` are documents that the incoming ones are known to be later versions of. */
  constructor(store: Store, incoming: readonly unknown[], replaced: readonly Document[] = []) {
    this.#store = store;
    this.#incoming = incoming.filter(isRecord);
    this.removed = [...replaced];
    const sound = new Set<unknown>(this.#incoming);
    this.#add(incoming.filter((data) => !sound.has(data)));
    for (const record of this.#incoming) this.#add(this.#plainly(record));
    this.#mergePlans(this.#mergeDrafts());
  }

  /** What a record adds by itself. */
  #plainly(record: StoredRecord): StoredRecord[] {
    switch (record.type) {
      case 'draft':
      case 'deleted':
      case 'plan':
        return [];
      case 'level':
        return withDay(record);
      case 'pack': {
        const [here] = this.#store.find('pack', record.key);
        const isChecked = this.#of('check').some(({ key }) => key === record.key);
        const companions = missingCompanions(this.#store, here ?? record);
        const needed = companions.filter(({ type }) => type !== 'check' || !isChecked);
        return here ? needed : [record, ...needed];
      }
      default:
        return [record];
    }
  }

  /** Gives the id that each incoming draft has here. */
  #mergeDrafts(): Map<string, string> {
    const here = this.#index('draft', ({ game, title, files }) => [game, title, files]);
    const deleted = new Set(this.#of('deleted').map(({ key }) => key));
    const ids = new Map<string, string>();
    for (const draft of this.#of('draft')) {
      const { key, isNew } = here.place(draft);
      ids.set(draft.key, key);
      if (!deleted.has(draft.key)) this.removed.push(...this.#store.find('deleted', key));
      else if (isNew) this.#add([{ type: 'deleted', key }]);
    }
    return ids;
  }

  #mergePlans(ids: ReadonlyMap<string, string>): void {
    const added = this.added.filter(isRecord).filter((record) => record.type === 'draft');
    const drafts = [...this.#store.find('draft'), ...added];
    const here = this.#index('plan', (plan: Plan) => [
      plan.title,
      plan.author,
      levelsOf(plan, drafts).map(({ game, title, lesson, files }) => [game, title, lesson, files]),
    ]);
    for (const plan of this.#of('plan')) {
      const levels = plan.levels.map((it) => ({ ...it, draft: ids.get(it.draft!) ?? it.draft }));
      here.place({ ...plan, levels });
    }
  }

  /** The documents of a type that are here, and a way to add one unless it is among them. */
  #index<Type extends Document['type']>(
    type: Type,
    contentOf: (document: RecordOf<Type>) => unknown,
  ): { place(document: RecordOf<Type> & Document): { key: string; isNew: boolean } } {
    const stored = this.#store.find(type) as (RecordOf<Type> & Document)[];
    const kept = stored.filter((document) => !this.removed.includes(document));
    const contents = new Map(kept.map((it) => [it.key, JSON.stringify(contentOf(it))]));
    const keys = new Map([...contents].map(([key, content]) => [content, key]));
    return {
      place: (document) => {
        const content = JSON.stringify(contentOf(document));
        const twin = contents.get(document.key) === content ? document.key : keys.get(content);
        if (twin !== undefined) return { key: twin, isNew: false };
        const why = document.movedFrom ? 'clash' : 'import';
        const placed = contents.has(document.key) ? copyOf(document, why) : document;
        // An earlier import made this very copy, which has been edited since.
        if (contents.has(placed.key)) return { key: placed.key, isNew: false };
        contents.set(placed.key, content);
        this.added.push(placed);
        return { key: placed.key, isNew: true };
      },
    };
  }

  #of<Type extends RecordType>(type: Type): RecordOf<Type>[] {
    return this.#incoming.filter((record) => record.type === type) as unknown as RecordOf<Type>[];
  }

  #add(records: readonly unknown[]): void {
    for (const record of records) if (!this.#store.has(record)) this.added.push(record);
  }
}
