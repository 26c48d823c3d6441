import { memo, type ReactNode } from 'react';
import { type Stat, STATS } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { RANGES } from '../../io/limits.ts';
import { setHeroFigure } from '../../state/edits/plan.ts';
import { current, useLive, usePlanId } from '../app-state.ts';
import { Field } from '../inputs/Field.tsx';
import { figureText, typedFigure } from '../inputs/figures.ts';
import { tableName } from '../inputs/held-texts.ts';
import { useSheet } from '../navigation/sheet.ts';
import { editOrThrow } from '../editing.ts';
import { goToNewMonster } from '../navigation/quest-actions.ts';

/** From the attack to the defence, and from there to the monsters if there are none yet. */
function moveOn(stat: Stat): void {
  if (stat === 'attack') document.getElementById('hero-defence')?.focus();
  else if (useSheet.getState() === 'fight' && current().quest?.groups.length === 0) goToNewMonster();
}

export const HeroFields = memo(function HeroFields(): ReactNode {
  const planId = usePlanId();
  const hero = useLive(({ plan }) => plan.hero);
  return (
    <div className="hero" role="group" aria-label={t('side.hero')}>
      <strong>{t('side.hero')}</strong>
      {STATS.map((stat) => (
        <label key={stat}>
          {t(`column.${stat}`).toLowerCase()}
          <Field
            id={`hero-${stat}`}
            table={tableName(planId, 'hero')}
            field={stat}
            blocks={{ list: 'all' }}
            className={hero[stat] === null ? 'figure blank' : 'figure'}
            inputMode="decimal"
            enterKeyHint="next"
            aria-label={t(`figure.hero.${stat}`)}
            value={figureText(hero[stat])}
            onCommit={(text, notation) =>
              editOrThrow(planId, setHeroFigure(stat, typedFigure(text, RANGES.amount, notation)))
            }
            onEnter={() => moveOn(stat)}
          />
        </label>
      ))}
      <small className="muted">{t('hero.bare')}</small>
    </div>
  );
});
