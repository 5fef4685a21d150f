// What the extension and the web page each provide.
import type { Browser } from 'wxt/browser';
import type { Outcome } from '../../../engine/shared/errors.ts';

/** JSON values by key. */
export type Entries = Record<string, unknown>;

export interface StorageArea {
  keys(): Promise<string[]>;
  /** Those of the keys that it has. */
  get<Known extends Entries = Entries>(keys: readonly string[]): Promise<Partial<Known>>;
  /** Writes all or nothing. */
  set(entries: Entries): Promise<void>;
  remove(keys: readonly string[]): Promise<void>;
  /** Tells of each change, whoever made it, until `closed` aborts. A removed entry is undefined. */
  watch(listener: (changed: Entries) => void, closed?: AbortSignal): void;
}

/** One end of a connection between a view and the compute host. */
export interface Port {
  post(text: string): void;
  close(): void;
  onMessage(listener: (text: string) => void): void;
  /** Called when the other end closes or dies. */
  onClose(listener: () => void): void;
}

/** The tab that a message came from, if a content script sent it. */
export type Sender = Browser.runtime.MessageSender;

export interface FinishedFile {
  /** A blob URL, which lives as long as the compute host holds it. */
  readonly url: string;
  readonly fileName: string;
}

export interface Download {
  /** Null where a download cannot be shown in its folder. */
  readonly id: number | null;
  /** As it is on the disk, where it may have gained a number. */
  readonly fileName: string;
}

export interface Platform {
  readonly local: StorageArea;
  /** Needs no disk, and lasts as long as the browser or the page's tab. */
  readonly session: StorageArea;

  /** Gives undefined if nobody listens. */
  send<Response>(type: string, request: unknown): Promise<Outcome<Response> | undefined>;
  listen<Request>(
    type: string,
    answer: (request: Request, sender: Sender) => Promise<Outcome<unknown>>,
  ): void;

  /** For the background. The host is listening by the time that this ends. */
  openHost(): Promise<void>;
  /** The host calls this on itself. */
  closeHost(): void;
  connect(): Port;
  onConnect(serve: (port: Port) => void): void;

  /** For the background. Gives null if it is cancelled. */
  download(file: FinishedFile, signal: AbortSignal): Promise<Download | null>;
  showDownload(id: number): void;
}
