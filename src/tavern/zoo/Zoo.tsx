import { type ReactNode, useState } from 'react';
import { Choice } from '../controls.tsx';
import { t } from '../words.ts';
import { Forest } from './Forest.tsx';
import { type Hunt, type Level, LEVELS, outcomeOf, startHunt, stepHunter } from './rules.ts';
import { Scene } from './Scene.tsx';

export function Zoo(): ReactNode {
  const [ending, setEnding] = useState<'ordinary' | 'unusual'>('ordinary');
  const [level, setLevel] = useState<Level>(LEVELS[0]);
  const [stage, setStage] = useState<'choosing' | 'opening' | 'ending' | Hunt>('choosing');
  const onward = (label: string, next: () => typeof stage): ReactNode => (
    <button
      key={label}
      type="button"
      className="primary go"
      autoFocus={stage !== 'choosing'}
      onClick={() => setStage(next())}
    >
      {label}
    </button>
  );
  const hunt = (): Hunt => startHunt(level, Math.random);

  if (stage === 'choosing') {
    return (
      <>
        <p className="muted">{t('zoo.about')}</p>
        <Choice
          legend={t('zoo.ending')}
          options={['ordinary', 'unusual'] as const}
          value={ending}
          onChange={setEnding}
        >
          {(each) => t(`zoo.${each}`)}
        </Choice>
        <Choice<Level>
          legend={t('zoo.difficulty')}
          className="levels"
          options={LEVELS}
          value={level}
          onChange={setLevel}
        >
          {(each) => (
            <span className="tile">
              <strong>{t('zoo.level', each)}</strong>
              <small>{t('zoo.level.about', each)}</small>
            </span>
          )}
        </Choice>
        {onward(t('zoo.start'), () => 'opening')}
      </>
    );
  }
  if (stage === 'opening' || stage === 'ending') {
    return (
      <>
        <Scene name={stage === 'opening' ? stage : ending} />
        {stage === 'opening' ? onward(t('zoo.enter'), hunt) : onward(t('zoo.again'), () => 'choosing')}
      </>
    );
  }
  const outcome = outcomeOf(stage);
  return (
    <>
      <Forest hunt={stage} onMove={(direction) => setStage(stepHunter(stage, direction, Math.random))} />
      {outcome && (
        <div className="card outcome">
          <h2 aria-live="polite">{t(`zoo.${outcome}`, { count: stage.steps })}</h2>
          {outcome === 'caught' ? onward(t('zoo.return'), () => 'ending') : onward(t('zoo.retry'), hunt)}
          {outcome === 'escaped' && (
            <button type="button" onClick={() => setStage('choosing')}>
              {t('zoo.otherLevel')}
            </button>
          )}
        </div>
      )}
    </>
  );
}
