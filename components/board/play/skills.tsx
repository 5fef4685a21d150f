import { useSignal } from '@preact/signals';
import { Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { SKILLS } from '../../../assets/games/skills.ts';
import { recentSkills } from '../../../engine/board/game/history.ts';
import type { Skill } from '../../../engine/board/skills/skill.ts';
import { bringIntoView } from '../../shared/bring-into-view.ts';
import { Button } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import type { BoardProps } from './model/board-model.ts';
import { skillName } from './names.ts';
import './skills.css';

/** The floor's support skills. The list closes by itself when every slot is filled. */
export function Skills({
  model: { floor },
  onFilled,
}: BoardProps & { readonly onFilled: () => void }): VNode | null {
  const isOpen = useSignal(false);
  const { game, skills } = floor.state.value;
  const slots = game.skillSlots;
  if (!slots) return null;
  const canPick = !floor.isPractice.value;
  const invitation = skills.length > 0 ? t('board.skills.change') : t('board.skills.pick', { count: slots });
  const isChosen = ({ id }: Skill): boolean => skills.some((skill) => skill.id === id);
  const toggle = (skill: Skill): void => {
    const next = isChosen(skill)
      ? skills.filter(({ id }) => id !== skill.id)
      : [...skills, skill].slice(-slots);
    floor.play([{ type: 'skills', skills: next }]);
    isOpen.value = next.length < slots;
    if (!isOpen.value) onFilled();
  };
  return (
    <section aria-label={t('board.skills')}>
      <div class="skills-head">
        <Sparkles size={16} aria-hidden="true" />
        <h2>{t('board.skills')}</h2>
        {canPick && (
          <Button
            variant="quiet"
            aria-expanded={isOpen.value}
            onClick={() => {
              isOpen.value = !isOpen.value;
            }}
          >
            {isOpen.value ? t('common.close') : invitation}
          </Button>
        )}
      </div>
      {isOpen.value && canPick ? (
        <div class="skills-choices" ref={bringIntoView}>
          {recentFirst(recentSkills(floor.log.value)).map((skill) => (
            <Button
              key={skill.id}
              variant="quiet"
              aria-pressed={isChosen(skill)}
              onClick={() => toggle(skill)}
            >
              {skillName(skill)}
            </Button>
          ))}
        </div>
      ) : (
        skills.map((skill) => (
          <p key={skill.id} class="skills-chosen hint">
            {skillName(skill)}
          </p>
        ))
      )}
    </section>
  );
}

function recentFirst(recent: readonly string[]): Skill[] {
  const rank = ({ id }: Skill): number => (recent.includes(id) ? recent.indexOf(id) : recent.length);
  return SKILLS.toSorted((one, other) => rank(one) - rank(other));
}
