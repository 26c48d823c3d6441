import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { riskyGuesses } from '../../advice/guesses.ts';
import { readingsOfFight } from '../../advice/readings.ts';
import { fightOf } from '../../core/fight.ts';
import { type Plan, SIDES } from '../../core/plan.ts';
import { safetyOf } from '../../core/safety.ts';
import { CHAT_LIMIT, reachOf } from '../../io/link.ts';
import { writePlan } from '../../io/plan-text.ts';
import { printable } from '../../io/printable.ts';
import { guardText } from '../../io/tables/exchange.ts';
import { formatFigure, formatMargin } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { figuresIn } from '../../merge/figures.ts';
import { type Current, shownAnswer } from '../../state/current.ts';
import { standingOf } from '../../planner/standing.ts';
import { current } from '../app-state.ts';
import { downloadFile } from '../files/download.ts';
import { Warning } from '../messages/Warning.tsx';
import { Dialog } from '../overlays/dialog.tsx';
import { useHeldTexts } from '../inputs/held-texts.ts';
import { nameOf, namesOf, someNames, variantName } from '../wording/names.ts';
import { refusalsFor, useRefusals } from '../inputs/Refusals.tsx';
import { guessesText, rangeText } from '../wording/safety-text.ts';
import { edgeText, gradeText, otherwiseText } from '../wording/standing-text.ts';
import { obstaclesOf } from '../wording/stock-text.ts';
import { exportPlan } from '../files/files.ts';
import { fightLink, type Link, linkTo, planLink } from './share-link.ts';
import { asFile, canSend, send } from './share-sheet.ts';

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

/** `whole` is the open plan, as `sendPlan` gave it. */
export default function ShareDialog({ whole }: { whole: Plan }): ReactNode {
  const [shown] = useState(current);
  const [scope, setScope] = useState<'plan' | 'fight' | 'figures'>('plan');
  const [link, setLink] = useState({ scope, ...NO_LINK });
  const { variant } = shown;
  const refused = useRefusals(shown.quest?.id).length;
  const figures = useMemo(() => figuresIn(shown.plan, t('share.figures')), [shown]);
  useEffect(() => {
    let isWanted = true;
    const links = {
      plan: () => planLink(whole, shown),
      fight: () => fightLink(shown.plan, shown.variant!),
      figures: () => linkTo(figures),
    };
    void links[scope]().then((made) => isWanted && setLink({ scope, ...made }));
    return () => void (isWanted = false);
  }, [scope, shown, whole, figures]);
  const { text, leftOut } = link.scope === scope ? link : NO_LINK;
  const summary = scope === 'figures' ? null : summaryOf(shown);
  const filed = { plan: whole, fight: undefined, figures }[scope];
  const file = useMemo(() => filed && asFile(filed), [filed]);
  const saveFile = (): void =>
    scope === 'figures' ? downloadFile(figures.name, 'json', writePlan(figures)) : exportPlan();
  const reach = reachOf(location.hostname);
  const isTooLong = text.length > CHAT_LIMIT;

  return (
    <Dialog title={t('share')}>
      <p className="row">
        {(variant ? (['plan', 'fight', 'figures'] as const) : (['plan', 'figures'] as const)).map((each) => (
          <label key={each}>
            <input type="radio" name="scope" checked={scope === each} onChange={() => setScope(each)} />{' '}
            {t(`share.${each}`)}
          </label>
        ))}
      </p>
      {scope === 'figures' && <p className="muted">{t('share.figures.hint')}</p>}
      {refused > 0 && <Warning>{t('share.refused', { count: refused })}</Warning>}
      <Copyable text={text} label={t('share.link')} action={t('share.copyLink')} rows={2}>
        {text && canSend({ url: text }) && (
          <button type="button" onClick={() => send({ url: text })}>
            {t('share.sendLink')}
          </button>
        )}
        {file && canSend(file) && (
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
            <button type="button" onClick={saveFile}>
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
