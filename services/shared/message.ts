import { DigspotError, outcomeOf, unwrap } from '../../engine/shared/errors.ts';
import { platform, type Sender } from './platform/platform.ts';

type Handler<Request, Response> = (request: Request, sender: Sender) => Response | Promise<Response>;

/** A request from one part of Digspot to another. Both ways it is JSON, and errors keep their code. */
export interface Message<Request, Response> {
  /** Fails with `unreachable` if nobody answers. */
  send(request: Request): Promise<Response>;
  /** In the background, call this at start-up, so that the message can wake it. */
  handle(handler: Handler<Request, Response>): void;
}

export function defineMessage<Request = void, Response = void>(type: string): Message<Request, Response> {
  return {
    async send(request) {
      const answer = await platform.send<Response>(type, request);
      if (!answer) throw new DigspotError('unreachable', `No answer to ${type}`);
      return unwrap(answer);
    },
    handle(handler) {
      platform.listen<Request>(type, (request, sender) => outcomeOf(() => handler(request, sender)));
    },
  };
}
