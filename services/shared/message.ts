import { type Browser, browser } from 'wxt/browser';
import { DigspotError, type Outcome, outcomeOf, unwrap } from '../../engine/shared/errors.ts';

type Handler<Request, Response> = (
  request: Request,
  sender: Browser.runtime.MessageSender,
) => Response | Promise<Response>;

/** A request from one part of the extension to another. Both ways it is JSON, and errors keep their code. */
export interface Message<Request, Response> {
  /** Fails with `unreachable` if nobody answers. */
  send(request: Request): Promise<Response>;
  /** In the background, call this at start-up, so that the message can wake it. */
  handle(handler: Handler<Request, Response>): void;
}

export function defineMessage<Request = void, Response = void>(type: string): Message<Request, Response> {
  return {
    async send(request) {
      const answer: Outcome<Outcome<Response> | undefined> = await outcomeOf(() =>
        browser.runtime.sendMessage({ type, request }),
      );
      if ('fault' in answer || !answer.value) throw new DigspotError('unreachable', `No answer to ${type}`);
      return unwrap(answer.value);
    },
    handle(handler) {
      browser.runtime.onMessage.addListener((message, sender, respond) => {
        if (message?.type !== type) return false;
        outcomeOf(() => handler(message.request, sender)).then(respond);
        return true;
      });
    },
  };
}
