// Storage, messages, the compute host and downloads. The extension has views, a background and a compute
// host as separate documents. The web page runs the same three in each of its tabs.
import { extension } from './extension.ts';
import type { Platform } from './interface.ts';
import { IS_WEB_PAGE } from './target.ts';
import { createWebPage } from './web-page.ts';

export type { Entries, FinishedFile, Port, Sender } from './interface.ts';

export const platform: Platform = IS_WEB_PAGE ? createWebPage() : extension;
