import type { ReactNode } from 'react';
import { DEFAULT_RULES, READINGS, type Rules, SETTINGS } from '../../core/rules.ts';
import { RANGES } from '../../io/limits.ts';
import { t } from '../../i18n/all-words.ts';
import { setRules } from '../../state/edits/plan.ts';
import { usePlan } from '../app-state.ts';
import { closeDialog, Dialog } from '../overlays/dialog.tsx';
import { Field } from '../inputs/Field.tsx';
import { figureText, typedFigure } from '../inputs/figures.ts';
import { tableName } from '../inputs/held-texts.ts';
import { showRules } from './show-rules.tsx';
import { edit, editOrThrow } from '../editing.ts';

const FIGURES = [
  ['luckPercent', RANGES.luckPercent],
  ['minAttackPercent', RANGES.share],
] as const;

const MARKS = {
  luckPercent: 'stated',
  minAttackPercent: 'probable',
  luck: 'assumed',
  targetedWeakening: 'probable',
  share: 'assumed',
} as const;

function Rule({ rule, children }: { rule: keyof Rules; children: ReactNode }): ReactNode {
  return (
    <label>
      <span>
        {t(`rule.${rule}`)} <span className={`mark ${MARKS[rule]}`}>{t(`mark.${MARKS[rule]}`)}</span>
      </span>
      {children}
    </label>
  );
}

/** An empty field or the first option leaves the rule to the planner's best reading. */
export default function SettingsDialog({ planId }: { planId: string }): ReactNode {
  const table = tableName(planId, 'rules');
  const rules = usePlan(planId)?.rules ?? {};
  return (
    <Dialog title={t('rules.settings')} className="wide">
      <div className="settings">
        {FIGURES.map(([rule, range]) => (
          <Rule key={rule} rule={rule}>
            <Field
              inputMode="decimal"
              className="figure"
              placeholder={String(DEFAULT_RULES[rule])}
              value={figureText(rules[rule])}
              table={table}
              field={rule}
              blocks={{ list: 'all' }}
              onCommit={(text, notation) =>
                editOrThrow(planId, setRules({ [rule]: typedFigure(text, range, notation) ?? undefined }))
              }
            />
          </Rule>
        ))}
        {SETTINGS.map((setting) => (
          <Rule key={setting} rule={setting}>
            <select
              value={rules[setting] ?? ''}
              onChange={({ target }) =>
                edit(
                  planId,
                  setRules({
                    [setting]: READINGS[setting].options.find((reading) => reading === target.value),
                  }),
                )
              }
            >
              <option value="">
                {t('rule.default', { reading: t(`reading.${DEFAULT_RULES[setting]}`) })}
              </option>
              {READINGS[setting].options.map((reading) => (
                <option key={reading} value={reading}>
                  {t(`reading.${reading}`)}
                </option>
              ))}
            </select>
          </Rule>
        ))}
      </div>
      <footer>
        <button type="button" onClick={showRules}>
          {t('rules.explain')}
        </button>
        <button type="button" className="primary" onClick={closeDialog}>
          {t('done')}
        </button>
      </footer>
    </Dialog>
  );
}
