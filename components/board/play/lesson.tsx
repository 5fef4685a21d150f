import { Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import type { BoardProps } from './model/board-model.ts';
import { isTouch, pointerText } from './names.ts';
import './lesson.css';

export function Lesson({ model }: BoardProps): VNode | null {
  if (!model.isTeaching.value || model.isWatched.value) return null;
  return (
    <section class="lesson" aria-label={t('board.lesson')}>
      <ol>
        <li>{t('board.lesson.match')}</li>
        <li>{pointerText('board.lesson.dig')}</li>
        <li>{t(isTouch() ? 'board.lesson.treasure.touch' : 'board.lesson.treasure')}</li>
      </ol>
      <div class="row">
        <Button icon={Dices} onClick={() => model.practice.deal()}>
          {t('board.lesson.try')}
        </Button>
        <Button variant="quiet" onClick={() => model.floor.store.dispatch({ type: 'taught' })}>
          {t('board.lesson.done')}
        </Button>
      </div>
    </section>
  );
}
