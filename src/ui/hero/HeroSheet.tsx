import type { ReactNode } from 'react';
import { isOwned, MAX_WORN } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { useLive, usePlanId } from '../app-state.ts';
import { Boundaries } from '../errors/Boundary.tsx';
import { Warning } from '../messages/Warning.tsx';
import { HERO_PARTS, useHeroPart } from '../navigation/sheet.ts';
import { OwnersSection } from '../tables/OwnersSection.tsx';
import { WhatWouldHelp } from '../upgrades/WhatWouldHelp.tsx';
import { wearBestGear } from '../wear-best-gear.ts';
import { someNames } from '../wording/names.ts';
import { Matchups } from './Matchups.tsx';

function SlotlessNote(): ReactNode {
  const items = useLive(({ plan }) => plan.items);
  const ids = items.filter((item) => !item.slot && isOwned(item)).map(({ id }) => id);
  return (
    ids.length > 1 && (
      <p className="message">{t('gear.slotless', { max: MAX_WORN, names: someNames(items, ids) })}</p>
    )
  );
}

export default function HeroSheet(): ReactNode {
  const planId = usePlanId();
  const variant = useLive((live) => (live.plan.items.length > 0 ? live.variant : null));
  const wearBest = variant && (
    <button type="button" className="quiet" onClick={() => wearBestGear(variant)}>
      {t('gear.best')}
    </button>
  );
  const part = useHeroPart();
  return (
    <div className="stack">
      <div className="chips parts" role="group" aria-label={t('list.hero')}>
        {HERO_PARTS.map((each) => (
          <button
            key={each}
            type="button"
            className="chip"
            aria-pressed={each === part}
            onClick={() => useHeroPart.setState(each, true)}
          >
            {t(`hero.part.${each}`)}
          </button>
        ))}
      </div>
      <Boundaries key={part}>
        {part === 'items' && (
          <OwnersSection list="items" tools={wearBest}>
            {variant?.items.length === 0 && !variant.recommended && <Warning>{t('gear.none')}</Warning>}
            <SlotlessNote />
          </OwnersSection>
        )}
        {part === 'abilities' && <OwnersSection list="abilities" />}
        {part === 'abilities' && <OwnersSection list="advisors" />}
        {part === 'upgrades' && <WhatWouldHelp key={planId} />}
        {part === 'matchups' && <Matchups />}
      </Boundaries>
    </div>
  );
}
