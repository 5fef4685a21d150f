import { Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import type { BoardProps } from './model/board-model.ts';
import { byPointer } from './names.ts';
import './lesson.css';

export function Lesson({ model }: BoardProps): VNode | null {
  if (!model.isTeaching.value) return null;
  return (
    <section class="lesson surface" aria-label={t('board.lesson')}>
      <ol>
        <li>{t('board.lesson.match')}</li>
        <li>{t(byPointer('board.lesson.dig', 'board.lesson.dig.touch'))}</li>
        <li>{t(byPointer('board.lesson.treasure', 'board.lesson.treasure.touch'))}</li>
      </ol>
      <div class="row">
        <Button variant="primary" icon={Dices} onClick={() => model.practice.deal()}>
          {t('board.lesson.try')}
        </Button>
        <Button variant="quiet" onClick={() => model.floor.store.dispatch({ type: 'taught' })}>
          {t('board.lesson.done')}
        </Button>
      </div>
    </section>
  );
}
