import { browser } from 'wxt/browser';
import type { TabName } from '../../components/app/panel.tsx';

/** Firefox has a sidebar in place of `sidePanel`. */
const firefox: typeof browser & { sidebarAction?: { open(): Promise<void> } } = browser;

/**
 * Returns a function that opens this window's side panel on a tab. The window is looked up first, because a
 * panel opens only while a click is being handled.
 */
export async function panelOpener(): Promise<(tab: TabName) => Promise<void>> {
  const windowId = await currentWindow();
  return async (tab) => {
    await Promise.all([
      browser.storage.session.set({ [requestKey(windowId)]: tab }),
      firefox.sidebarAction?.open() ?? browser.sidePanel.open({ windowId }),
    ]);
  };
}

/** Tells the panel which tab it was opened for, and later of each new request. */
export async function followTabRequests(show: (tab: TabName) => void): Promise<void> {
  const key = requestKey(await currentWindow());
  const take = async (): Promise<void> => {
    const { [key]: tab } = await browser.storage.session.get<Partial<Record<string, TabName>>>(key);
    if (!tab) return;
    show(tab);
    await browser.storage.session.remove(key);
  };
  browser.storage.session.onChanged.addListener((changes) => changes[key]?.newValue && take());
  await take();
}

export async function openInFullTab(tab: TabName): Promise<void> {
  await browser.tabs.create({ url: browser.runtime.getURL(`/sidepanel.html#${tab}`) });
}

async function currentWindow(): Promise<number> {
  const { id } = await browser.windows.getCurrent();
  return id ?? browser.windows.WINDOW_ID_CURRENT;
}

function requestKey(windowId: number): string {
  return `panel-tab:${windowId}`;
}
