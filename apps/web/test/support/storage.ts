import type { Page } from '@playwright/test';

/** The records of a type that have reached IndexedDB. A save takes a moment, so poll it. */
export function storedRecords(page: Page, type: string) {
  return page.evaluate(async (type) => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('tileturn'));
    const store = database.transaction('folders').objectStore('folders');
    const folders = await answer(store.getAll(IDBKeyRange.bound(`${type}/`, `${type}/~`)));
    database.close();
    return folders.flatMap(({ texts }) =>
      [...texts.values()].map((it) => JSON.parse(it).records[0]),
    );
  }, type);
}

/** Adds a damaged record to each folder of a type, which no deletion then empties. */
export function shareFolders(page: Page, type: string) {
  return page.evaluate(async (type) => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('tileturn'));
    const store = database.transaction('folders', 'readwrite').objectStore('folders');
    for (const folder of await answer(store.getAll(IDBKeyRange.bound(`${type}/`, `${type}/~`))))
      store.put({ ...folder, texts: folder.texts.set('other', '{ "records": [{}] }') });
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    database.close();
  }, type);
}

/** Leaves this browser as a new one would be. */
export async function forgetAll(page: Page) {
  await page.goto('icon.svg');
  await page.evaluate(async () => {
    localStorage.clear();
    await new Promise((resolve) => (indexedDB.deleteDatabase('tileturn').onsuccess = resolve));
  });
}

/** Puts texts in local storage by key, as an earlier release or an earlier page would have. */
export async function leaveEarlierData(page: Page, texts: Record<string, string>) {
  await page.goto('icon.svg');
  await page.evaluate((texts) => void Object.assign(localStorage, texts), texts);
}

/** For `addInitScript`. */
export function blockStorage() {
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  }
}

/** Has the browser itself refuse more than this many bytes. Once the site has saved, that takes hold at the first write that would pass the old limit. */
export async function limitStorage(page: Page, site: string, quotaSize: number) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(site).origin, quotaSize });
}
