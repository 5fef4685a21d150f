import { render } from 'preact';
import { lazyView } from '../../components/app/lazy-view.tsx';
import { PageNotices, PageTools } from '../../components/app/page-notices.tsx';
import { Panel } from '../../components/app/panel.tsx';
import { guardDoubleClicks } from '../../components/shared/double-click.ts';
import { DigspotError } from '../../engine/shared/errors.ts';
import { openUserData } from '../../services/app/user-data.ts';
import { followAddress } from '../../services/app/web/address.ts';
import { askForLastingStorage } from '../../services/app/web/lasting-storage.ts';
import { keepOffline } from '../../services/app/web/offline.ts';
import { takeSharedScreenshot } from '../../services/app/web/shared-screenshot.ts';
import { floatPage } from '../../services/board/reading/float-window.ts';
import { createBoardTab } from '../sidepanel/board.tsx';

/** The build puts the package's version here. */
declare const VERSION: string;

/** With this, the page is the floating board. */
export const FLOAT_HASH = '#float';

export async function mountPage(): Promise<void> {
  const address = followAddress();
  const { data, reminder, followBoard } = askForLastingStorage(await openUserData());
  const views = {
    board: lazyView(() =>
      createBoardTab({
        float,
        shared: takeSharedScreenshot(),
        onReady(models) {
          address.openLinksIn(models);
          followBoard(models);
        },
      }),
    ),
    cards: lazyView(async () => (await import('../sidepanel/cards.tsx').catch(notFetched)).createCardsTab()),
  };
  const update = keepOffline();
  guardDoubleClicks(window);
  render(
    <Panel
      tab={address.tab}
      views={views}
      data={data}
      version={VERSION}
      tools={<PageTools reminder={reminder} update={update} />}
      notices={<PageNotices data={data} linkFault={address.fault} reminder={reminder} update={update} />}
    />,
    document.body,
  );
}

async function float(): Promise<void> {
  await floatPage(`index.html${FLOAT_HASH}`);
}

function notFetched(error: unknown): never {
  throw new DigspotError('not-fetched', `The card maker could not be loaded: ${error}`);
}
