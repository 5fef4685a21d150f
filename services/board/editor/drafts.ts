import type { Drafts, KeptDraft } from '../../../components/board/editor/tools-model.ts';
import { platform } from '../../shared/platform/platform.ts';
import { IS_WEB_PAGE } from '../../shared/platform/target.ts';

const PREFIX = 'board-draft:';

/** Session storage is emptied by an update, so a draft is always of this release and needs no version. */
export async function openDrafts(): Promise<Drafts> {
  const { session } = platform;
  const keys = (await session.keys()).filter((key) => key.startsWith(PREFIX));
  const drafts = new Map(Object.entries(await session.get<Record<string, KeptDraft>>(keys)));
  // The web page's session ends with its tab, so there the browser asks before leaving.
  if (IS_WEB_PAGE) addEventListener('beforeunload', (event) => drafts.size > 0 && event.preventDefault());
  return {
    get: (id = '') => drafts.get(PREFIX + id),
    set(id = '', draft) {
      const key = PREFIX + id;
      if (draft) {
        drafts.set(key, draft);
        void session.set({ [key]: draft });
      } else if (drafts.delete(key)) void session.remove([key]);
    },
  };
}
