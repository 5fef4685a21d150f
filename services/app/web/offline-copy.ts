// The offline copy of one build. The page itself is part of the service worker, and every other file is named
// after its content, so what is served always belongs together. The files come in parts: the Board tab's at
// once, and each other part as a whole when one of its files is first asked for.

export interface WebBuild {
  readonly id: string;
  readonly page: string;
  /** Each part's files, relative to the page. A part has the same name in every build. */
  readonly parts: Readonly<Record<string, readonly string[]>>;
}

export const FIRST_PART = 'board';

export class OfflineCopy {
  readonly #build: WebBuild;
  readonly #scope: string;
  readonly #fetching = new Map<string, Promise<Response>>();

  constructor(build: WebBuild, scope: string) {
    this.#build = build;
    this.#scope = scope;
  }

  /** Fetches the first part, and all those that an earlier build had. Fails unless they are complete. */
  async install(): Promise<void> {
    const used = (await this.#cacheNames()).map((name) => name.split(' ').at(-1));
    const parts = Object.keys(this.#build.parts).filter((part) => part === FIRST_PART || used.includes(part));
    await Promise.all(parts.map((part) => this.keep(part)));
  }

  async dropOtherBuilds(): Promise<void> {
    const others = (await this.#cacheNames()).filter((name) => !name.startsWith(this.#cacheName('')));
    await Promise.all(others.map((name) => caches.delete(name)));
  }

  partOf(url: string): string | undefined {
    const { parts } = this.#build;
    return Object.keys(parts).find((part) => parts[part].some((file) => this.#scope + file === url));
  }

  async keep(part: string): Promise<void> {
    await Promise.all(this.#build.parts[part].map((file) => this.file(part, this.#scope + file)));
  }

  async file(part: string, url: string): Promise<Response> {
    const kept = await caches.match(url, { cacheName: this.#cacheName(part), ignoreVary: true });
    if (kept) return kept;
    const fetching =
      this.#fetching.get(url) ?? this.#fetch(part, url).finally(() => this.#fetching.delete(url));
    this.#fetching.set(url, fetching);
    return (await fetching).clone();
  }

  async #fetch(part: string, url: string): Promise<Response> {
    const response = (await caches.match(url, { ignoreVary: true })) ?? (await download(url));
    const cache = await caches.open(this.#cacheName(part));
    await cache.put(url, response.clone()).catch((error) => {
      // With no room for a later part, the page still works online.
      if (part === FIRST_PART) throw error;
    });
    return response;
  }

  #cacheName(part: string): string {
    return `digspot ${this.#scope} ${this.#build.id} ${part}`;
  }

  async #cacheNames(): Promise<string[]> {
    return (await caches.keys()).filter((name) => name.startsWith(`digspot ${this.#scope} `));
  }
}

/** What the page has just loaded is not transferred again. A failure that the browser has cached is. */
function download(url: string): Promise<Response> {
  const attempt = (cache: RequestCache): Promise<Response> => fetch(url, { cache }).then(checked);
  return attempt('force-cache').catch(() => attempt('reload'));
}

/** Some hosts answer for a missing file with their front page. */
function checked(response: Response): Response {
  const isPage = response.headers.get('content-type')?.startsWith('text/html');
  if (!response.ok || isPage) throw new Error(`${response.url} is missing`);
  return response;
}
