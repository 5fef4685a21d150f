// The page's address: `#cards`, `#board`, `#board?game=ID`, `#board?game=ID&event=YYYY-MM` or `#board?code=CODE`.
// All of it is in the fragment, which a browser never sends to the host.
import { type Signal, signal } from '@preact/signals';
import { EVENTS, PRESETS } from '../../../assets/games/presets.ts';
import type { TabName } from '../../../components/app/panel.tsx';
import type { BoardToolsModel } from '../../../components/board/editor/tools-model.ts';
import type { FloorModel } from '../../../components/board/play/model/floor-model.ts';
import { readBoardText } from '../../../engine/board/editor/board-file.ts';
import { DigspotError, type Fault, toFault } from '../../../engine/shared/errors.ts';

interface BoardModels {
  readonly floor: FloorModel;
  readonly tools: BoardToolsModel;
}

interface Address {
  readonly tab: Signal<TabName>;
  /** Why the latest link could not be opened. */
  readonly fault: Signal<Fault | null>;
  /** A link waits until the Board tab calls this. */
  openLinksIn(models: BoardModels): void;
}

export function followAddress(): Address {
  const tab = signal<TabName>('board');
  const fault = signal<Fault | null>(null);
  const link = signal(new URLSearchParams());

  function read(): void {
    const [name, query] = location.hash.slice(1).split('?');
    tab.value = name === 'cards' ? 'cards' : 'board';
    link.value = new URLSearchParams(query);
  }

  read();
  addEventListener('hashchange', read);
  // A link leaves the address once it is read, so that a reload does not switch back to its game.
  const write = (): void => history.replaceState(null, '', `#${tab.peek()}`);
  tab.subscribe(write);
  link.subscribe(write);
  return {
    tab,
    fault,
    openLinksIn: (models) =>
      link.subscribe((latest) => {
        try {
          fault.value = null;
          openLink(latest, models);
        } catch (error) {
          fault.value = toFault(error);
        }
      }),
  };
}

function openLink(link: URLSearchParams, { floor, tools }: BoardModels): void {
  const [code, id, month] = ['code', 'game', 'event'].map((name) => link.get(name));
  if (code !== null) tools.adopt(readBoardText(code));
  else if (month !== null) {
    const event = EVENTS.find(({ game, months }) => game.id === (id ?? game.id) && months.includes(month));
    if (!event) throw new DigspotError('unknown-event', `link: no event in ${month}`, { month });
    floor.openEvent(event.game);
  } else if (id !== null) {
    const game = PRESETS.find((preset) => preset.id === id);
    if (!game) throw new DigspotError('unknown-game', `link: no game is called ${id}`, { id });
    floor.open(game);
  }
}
