import { type ReactNode, useEffect, useState } from 'react';
import { excerpt } from '../../core/excerpt.ts';
import { SIDES } from '../../core/plan.ts';
import { CHAT_LIMIT, writeFragment } from '../../io/link.ts';
import { printable } from '../../io/printable.ts';
import { guardText } from '../../io/tables/exchange.ts';
import { formatChance, formatFigure, formatMargin } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { type Current, shownAnswer } from '../../state/current.ts';
import { current } from '../app-state.ts';
import { Dialog } from '../common/dialog.tsx';
import { useHeldTexts } from '../common/held-texts.ts';
import { nameOf, namesOf, variantName } from '../common/names.ts';
import { refusalsFor } from '../common/Refusals.tsx';
import { exportPlan } from './files.ts';

function summaryOf(shown: Current): string | null {
  const { plan, quest, variant } = shown;
  const answer = shownAnswer(shown);
  if (!quest || !variant || !answer) return null;
  const refused = refusalsFor(useHeldTexts.getState(), shown.planId, quest.id).length;
  const lines = [
    guardText(printable(`${nameOf(quest)} – ${variantName(plan, variant)}`)),
    `${t(`verdict.${answer.verdict}`)} ${formatChance(answer)}, ${t('margin').toLowerCase()} ${formatMargin(answer.ratio)}`,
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
}: {
  text: string;
  label: string;
  action: string;
  rows: number;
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
  const [link, setLink] = useState({ scope, text: '' });
  const { plan, variant } = shown;
  useEffect(() => {
    let isWanted = true;
    const shared = scope === 'fight' && variant ? excerpt(plan, variant) : plan;
    void writeFragment(shared).then(
      (fragment) => isWanted && setLink({ scope, text: `${location.href.split('#')[0]}#${fragment}` }),
    );
    return () => void (isWanted = false);
  }, [scope, plan, variant]);
  const [text, summary] = [link.scope === scope ? link.text : '', summaryOf(shown)];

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
      <Copyable text={text} label={t('share.link')} action={t('share.copyLink')} rows={2} />
      {text.length > CHAT_LIMIT && (
        <div className="message warning" role="alert">
          <p>{t('share.tooLong', { length: text.length, limit: CHAT_LIMIT })}</p>
          <p className="row">
            {scope === 'plan' && variant && (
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
