import { browser } from 'wxt/browser';
import { defineMessage } from '../../shared/message.ts';

/** The name of the keyboard command in the manifest. */
export const COMMAND = 'overlay';

export interface Target {
  readonly tabId: number;
  /** The request comes from the popup or the command, which both grant activeTab. The panel does not. */
  readonly isGranted: boolean;
}

/** To the background: opens the overlay on a tab, or closes it. */
export const toggleOverlay = defineMessage<Target>('toggle-overlay');

/** To the background: what an overlay cannot get for itself. */
export const overlayKit = defineMessage<void, { styles: string; shortcut: string }>('overlay-kit');

/** To the background: the overlay's page is going, and it returns if that is a reload. */
export const pageIsGoing = defineMessage<string>('overlay-page-is-going');

/** `ping` only asks whether it is there, and `key` is the keyboard command. */
export type Order = 'ping' | 'close' | 'key';

/** Gives false if the tab has no overlay. */
export async function tellOverlay(tabId: number, order: Order): Promise<boolean> {
  return (await browser.tabs.sendMessage(tabId, { order }).catch(() => false)) === true;
}

/** In the overlay: answers `tellOverlay` until `closed` aborts. */
export function takeOrders(obey: (order: Order) => void, closed: AbortSignal): void {
  const listen = ({ order }: { order?: Order }, _sender: unknown, respond: (answer: true) => void): void => {
    if (!order) return;
    respond(true);
    obey(order);
  };
  browser.runtime.onMessage.addListener(listen);
  closed.addEventListener('abort', () => browser.runtime.onMessage.removeListener(listen));
}

/** The command's keys as the browser shows them, or '' if the player has given it none. */
export async function commandShortcut(): Promise<string> {
  const commands = await browser.commands.getAll();
  return commands.find(({ name }) => name === COMMAND)?.shortcut ?? '';
}
