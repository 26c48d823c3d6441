import type { ReactNode } from 'react';
import { nearWord } from '../../catalog/near.ts';
import { isWeighable, lackedAbilities, levelAfter, rowOf, upgradesOf } from '../../catalog/upgrades.ts';
import { eachStat, findRow, isOwned, type Plan, STATS } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { language } from '../../i18n/language.ts';
import { describeProblem } from '../../i18n/problems.ts';
import { RANGES } from '../../io/limits.ts';
import { problemOf } from '../../io/problem.ts';
import { addLoot, type Loot, readLoot } from '../../state/edits/loot.ts';
import { changeOwner } from '../../state/edits/owners.ts';
import { setHeroFigure } from '../../state/edits/plan.ts';
import { takeUpgrade } from '../../state/edits/upgrades.ts';
import { figureIn, FigureInput } from '../inputs/figure-form.tsx';
import { figureText } from '../inputs/figures.ts';
import { nameOf } from '../wording/names.ts';
import type { Form, Part } from './part.ts';

function lootIn(plan: Plan, text: string): { loot: Loot[]; error?: string } {
  try {
    return { loot: readLoot(plan, text) };
  } catch (error) {
    return { loot: [], error: `${t('loot')}: ${describeProblem(problemOf(error))}` };
  }
}

function lootText({ spells }: Plan, { name, count, spell, item }: Loot): string {
  if (item) return nameOf(item);
  const scrolls = t('evening.scrolls', { count, name: spell?.name ?? name });
  if (spell) return scrolls;
  const meant = nearWord(name, spells.map(nameOf));
  return t(meant ? 'loot.meant' : 'loot.new', { scrolls, meant: meant ?? '' });
}

/** What the fight has brought or broken: loot, an item, new base figures and a level. */
export function gainsPart([typed, onType]: Form, plan: Plan, lineId: string): Part & { done: string } {
  const { loot, error } = lootIn(plan, typed.get('loot') ?? '');
  const listed = loot.map((each) => lootText(plan, each)).join(', ');
  const figures = eachStat((stat) =>
    figureIn(`hero ${stat}`, typed.get(`hero ${stat}`) ?? figureText(plan.hero[stat]), RANGES.amount),
  );
  // An ability with blank figures would hold up every verdict.
  const levels = [...upgradesOf(plan), ...lackedAbilities(plan, language())].filter(
    (each) => each.kind === 'ability' && isWeighable(plan, each),
  );
  const [broken, level] = [findRow(plan.items, typed.get('broken')), findRow(levels, typed.get('level'))];
  const select = (key: 'broken' | 'level', options: [id: string, text: string][]): ReactNode =>
    options.length > 0 && (
      <label className="stacked">
        {t(`gains.${key}`)}
        <select value={typed.get(key) ?? ''} onChange={({ target }) => onType(key, target.value)}>
          <option value="">–</option>
          {options.map(([id, text]) => (
            <option key={id} value={id}>
              {text}
            </option>
          ))}
        </select>
      </label>
    );
  const fields = (
    <div className="gains">
      <label className="stacked">
        {t('loot')}
        <input
          data-first
          autoComplete="off"
          placeholder={t('loot.example')}
          value={typed.get('loot') ?? ''}
          onChange={({ target }) => onType('loot', target.value)}
        />
      </label>
      <p className="muted">{listed}</p>
      {select(
        'broken',
        plan.items.filter(isOwned).map((item) => [item.id, nameOf(item)]),
      )}
      {select(
        'level',
        levels.map((each) => [
          each.id,
          t('upgrade.ability', { name: nameOf(rowOf(plan, each)), level: levelAfter(plan, each) }),
        ]),
      )}
      {STATS.map((stat) => (
        <label key={stat} className="stacked">
          {t(`gains.${stat}`)}
          <FigureInput figure={figures[stat]} label={t(`gains.${stat}`)} chain="hero" onType={onType} />
        </label>
      ))}
    </div>
  );
  const wrong = STATS.find((stat) => figures[stat].error);
  return {
    fields,
    done: listed && t('after.loot', { loot: listed }),
    error: error ?? (wrong && `${t(`gains.${wrong}`)}: ${figures[wrong].error}`),
    steps: [
      ...loot.map((each) => addLoot(each, lineId)),
      ...(broken ? [changeOwner('items', broken.id, { owned: false })] : []),
      ...(level ? [takeUpgrade(level)] : []),
      ...STATS.flatMap((stat) =>
        typed.has(figures[stat].key) && figures[stat].value !== null
          ? setHeroFigure(stat, figures[stat].value)
          : [],
      ),
    ],
  };
}
