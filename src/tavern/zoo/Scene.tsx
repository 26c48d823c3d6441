import type { CSSProperties, ReactNode } from 'react';
import { ANIMALS } from '../art/animals.tsx';
import { BARS } from '../art/obstacles.tsx';
import { figure } from '../art/people.tsx';
import { t } from '../words.ts';
import { RUNAWAYS } from './rules.ts';

export type SceneName = 'opening' | 'ordinary' | 'unusual';

/** Six cages. The monkey breaks them; the animals come back; or the people end up inside. */
export function Scene({ name }: { name: SceneName }): ReactNode {
  const caged = (cage: number): ReactNode =>
    name !== 'unusual'
      ? ANIMALS[RUNAWAYS[cage]!]
      : cage === 2
        ? figure('hunter')
        : cage === 3 && figure('keeper');
  return (
    <>
      <svg className={`scene ${name}`} viewBox="0 0 740 270" aria-hidden>
        <rect width={740} height={270} className="grass-0" />
        {RUNAWAYS.map((animal, cage) => (
          <g
            key={animal}
            transform={`translate(${20 + cage * 120} 20)`}
            style={{ '--cage': cage } as CSSProperties}
          >
            <g className="inmate">{caged(cage)}</g>
            <g className="bars">{BARS}</g>
            {name === 'unusual' && <g transform="translate(0 130)">{ANIMALS[animal]}</g>}
          </g>
        ))}
        {name === 'opening' && <g className="monkey">{ANIMALS.monkey}</g>}
        {name === 'ordinary' &&
          [figure('keeper'), figure('hunter')].map((person, index) => (
            <g key={index} transform={`translate(${260 + index * 120} 150)`}>
              {person}
            </g>
          ))}
        {name === 'unusual' && <g transform="translate(335 185) scale(0.7)">{ANIMALS.monkey}</g>}
      </svg>
      <p className="story">{t(`zoo.${name}.story`)}</p>
    </>
  );
}
