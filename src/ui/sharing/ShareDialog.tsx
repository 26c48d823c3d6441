import { type ReactNode, useEffect, useState } from 'react';
import { riskyGuesses } from '../../advice/guesses.ts';
import { readingsOfFight } from '../../advice/readings.ts';
import { fightOf } from '../../core/fight.ts';
import { SIDES } from '../../core/plan.ts';
import { safetyOf } from '../../core/safety.ts';
import { CHAT_LIMIT, reachOf } from '../../io/link.ts';
import { printable } from '../../io/printable.ts';
import { guardText } from '../../io/tables/exchange.ts';
import { formatFigure, formatMargin } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { type Current, shownAnswer } from '../../state/current.ts';
import { standingOf } from '../../planner/standing.ts';
import { current } from '../app-state.ts';
import { Warning } from '../messages/Warning.tsx';
import { Dialog } from '../overlays/dialog.tsx';
import { useHeldTexts } from '../inputs/held-texts.ts';
import { nameOf, namesOf, someNames, variantName } from '../wording/names.ts';
import { refusalsFor, useRefusals } from '../inputs/Refusals.tsx';
import { guessesText, rangeText } from '../wording/safety-text.ts';
import { edgeText, gradeText, otherwiseText } from '../wording/standing-text.ts';
import { obstaclesOf } from '../wording/stock-text.ts';
import { exportPlan } from '../files/files.ts';
import { fightLink, type Link, planLink } from './share-link.ts';
import { canSend, planAsFile, send } from './share-sheet.ts';

const NO_LINK: Link = { text: '', leftOut: [] };

function summaryOf(shown: Current): string | null {
  const { plan, quest, variant } = shown;
  const answer = shownAnswer(shown);
  if (!quest || !variant || !answer) return null;
  const standing = standingOf(plan, variant);
  const refused = refusalsFor(useHeldTexts.getState(), shown.planId, quest.id).length;
  const [fight, safety] = [fightOf(plan, variant), safetyOf(plan)];
  const doubts = [
    otherwiseText(standing),
    edgeText(plan, variant),
    safety.allReadings ? null : rangeText(readingsOfFight(fight)),
    guessesText(riskyGuesses(fight, safety)),
  ];
  const lines = [
    guardText(printable(`${nameOf(quest)} – ${variantName(plan, variant)}`)),
    `${gradeText(standing)}, ${t('margin').toLowerCase()} ${formatMargin(answer.ratio)}`,
    ...doubts.filter((text) => text !== null),
    ...obstaclesOf(plan, variant),
    ...(refused > 0 ? [t('verdict.refused', { count: refused })] : []),
    SIDES.map(
      (side) =>
        `${t(`side.${side}`)} ${formatFigure(answer[side].attack)} × ${formatFigure(answer[side].defence)}`,
    ).join(', '),
    `${t('cheapest.cast')}: ${namesOf(plan.spells, variant.spells, ' → ') || t('noSpells')} (${t('cheapest.cost', { cost: answer.cost })})`,
    ...(variant.items.length > 0 ? [`${t('cheapest.wear')}: ${namesOf(plan.items, variant.items)}`] : []),
  ];
  return lines.map(printable).join('\n');
}

function Copyable({
  text,
  label,
  action,
  rows,
  children,
}: {
  text: string;
  label: string;
  action: string;
  rows: number;
  children?: ReactNode;
}): ReactNode {
  const [copied, setCopied] = useState<{ text: string; isDone: boolean } | null>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ text, isDone: true });
    } catch {
      setCopied({ text, isDone: false });
    }
  };
  return (
    <>
      <textarea
        readOnly
        rows={rows}
        aria-label={label}
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <p className="row">
        <button type="button" className="primary" disabled={!text} onClick={() => void copy()}>
          {action}
        </button>
        {children}
        <span role="status">
          {copied?.text === text && t(copied.isDone ? 'share.copied' : 'share.copyByHand')}
        </span>
      </p>
    </>
  );
}

export default function ShareDialog(): ReactNode {
  const [shown] = useState(current);
  const [scope, setScope] = useState<'plan' | 'fight'>('plan');
  const [link, setLink] = useState({ scope, ...NO_LINK });
  const { variant } = shown;
  const refused = useRefusals(shown.quest?.id).length;
  useEffect(() => {
    let isWanted = true;
    void (scope === 'fight' ? fightLink : planLink)(shown).then(
      (made) => isWanted && setLink({ scope, ...made }),
    );
    return () => void (isWanted = false);
  }, [scope, shown]);
  const [{ text, leftOut }, summary] = [link.scope === scope ? link : NO_LINK, summaryOf(shown)];
  const [file] = useState(planAsFile);
  const reach = reachOf(location.hostname);
  const isTooLong = text.length > CHAT_LIMIT;

  return (
    <Dialog title={t('share')}>
      <p className="row">
        {(variant ? (['plan', 'fight'] as const) : []).map((each) => (
          <label key={each}>
            <input type="radio" name="scope" checked={scope === each} onChange={() => setScope(each)} />{' '}
            {t(`share.${each}`)}
          </label>
        ))}
      </p>
      {refused > 0 && <Warning>{t('share.refused', { count: refused })}</Warning>}
      <Copyable text={text} label={t('share.link')} action={t('share.copyLink')} rows={2}>
        {text && canSend({ url: text }) && (
          <button type="button" onClick={() => send({ url: text })}>
            {t('share.sendLink')}
          </button>
        )}
        {scope === 'plan' && canSend(file) && (
          <button type="button" onClick={() => send(file)}>
            {t('share.sendFile')}
          </button>
        )}
      </Copyable>
      {leftOut.length > 0 && (
        <Warning>{t('share.leftOut', { names: someNames(shown.plan.spells, leftOut) })}</Warning>
      )}
      {(reach || isTooLong) && (
        <div className="message warning" role="alert">
          {reach && (
            <p>
              {t(`share.only.${reach}`)} {t('share.only.remedy')}
            </p>
          )}
          {isTooLong && <p>{t('share.tooLong', { length: text.length, limit: CHAT_LIMIT })}</p>}
          <p className="row">
            {isTooLong && scope === 'plan' && variant && (
              <button type="button" onClick={() => setScope('fight')}>
                {t('share.fight')}
              </button>
            )}
            <button type="button" onClick={exportPlan}>
              {t('storage.saveFile')}
            </button>
          </p>
        </div>
      )}
      {summary && <h3>{t('share.text')}</h3>}
      {summary && <Copyable text={summary} label={t('share.text')} action={t('share.copyText')} rows={5} />}
    </Dialog>
  );
}
