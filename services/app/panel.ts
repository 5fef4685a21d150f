import { browser } from 'wxt/browser';
import type { TabName } from '../../components/app/panel.tsx';
import { platform } from '../shared/platform/platform.ts';

/** Firefox has a sidebar in place of `sidePanel`, and Opera and Arc have neither. */
const panels: Partial<Pick<typeof browser, 'sidePanel'>> & { sidebarAction?: { open(): Promise<void> } } =
  browser;

/**
 * Returns a function that opens this window's side panel on a tab. The window is looked up first, because a
 * panel opens only while a click is being handled.
 */
export async function panelOpener(): Promise<(tab: TabName) => Promise<void>> {
  const windowId = await currentWindow();
  return async (tab) => {
    const opening = panels.sidebarAction?.open() ?? panels.sidePanel?.open({ windowId });
    if (!opening) return openInFullTab(tab);
    await Promise.all([platform.session.set({ [requestKey(windowId)]: tab }), opening]);
  };
}

/** Tells the panel which tab it was opened for, and later of each new request. */
export async function followTabRequests(show: (tab: TabName) => void): Promise<void> {
  const key = requestKey(await currentWindow());
  const take = async (): Promise<void> => {
    const { [key]: tab } = await platform.session.get<Record<string, TabName>>([key]);
    if (!tab) return;
    show(tab);
    await platform.session.remove([key]);
  };
  platform.session.watch((changed) => changed[key] && take());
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
