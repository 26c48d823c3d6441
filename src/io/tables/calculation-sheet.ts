// One fight's recorded steps as a sheet whose running figures are formulas, for a player to check in Excel.
import { hasBlanks } from '../../core/blanks.ts';
import { ruleOf } from '../../core/effect-types.ts';
import { type Answer, answerOf } from '../../core/evaluate.ts';
import { fightOf } from '../../core/fight.ts';
import {
  eachStat,
  type Group,
  type Owner,
  type Plan,
  rowById,
  type Side,
  type Stat,
  type Stats,
  STATS,
  type Variant,
} from '../../core/plan.ts';
import type { Step } from '../../core/steps.ts';
import { matches } from '../../core/targets.ts';
import type { Language } from '../../i18n/language.ts';
import { createTranslator } from '../../i18n/translator.ts';
import { tableCalculationWords } from '../../i18n/words/table-calculation.ts';
import { columnLetter } from './sheet.ts';
import type { Formula, WrittenCell, WrittenSheet } from './workbook-writer.ts';

const translate = createTranslator(tableCalculationWords);

const SYMBOLS = { hero: { attack: 'U', defence: 'O' }, quest: { attack: 'u', defence: 'o' } } as const;

// The columns of a step's or a monster's own figures, and of the running ones.
const OWN: Stats<string> = { attack: 'C', defence: 'D' };
const RUNNING: Stats<string> = { attack: 'E', defence: 'F' };
const COUNTS = 'B';
const FIRST_LEFT = 4;

const FIGURE_FORMAT = '#,##0.00';
const ROUNDED_AT = 6;
const NO_RATIO = '–';

/** The sheet as it grows. Rows are numbered as in Excel, from 1. */
class Page {
  readonly rows: WrittenCell[][] = [];
  readonly headers: number[] = [];

  constructor(
    readonly plan: Plan,
    private readonly language: Language,
  ) {}

  word(key: keyof typeof tableCalculationWords): string {
    return translate(key, {}, this.language);
  }

  get last(): number {
    return this.rows.length;
  }

  begin(...header: string[]): void {
    if (this.last > 0) this.rows.push([]);
    this.headers.push(this.rows.push(header) - 1);
  }

  beginSide(side: Side): void {
    const own = STATS.map((stat) => this.word(stat));
    const after = STATS.map((stat) => `${this.word(stat)} ${this.word('after')} (${SYMBOLS[side][stat]})`);
    this.begin(this.word(side), this.word('step'), ...own, ...after);
  }

  nameOf({ source }: Step): string {
    return rowById<Owner>(this.plan[source.list], source.id).name;
  }

  hits({ source }: Step, group: Group): boolean {
    const { against } = rowById<Owner>(this.plan[source.list], source.id).effects[source.effect]!;
    return !against || matches(group, against, source.id);
  }

  addStep(step: Step, formulaOf: (stat: Stat) => string): void {
    const action = this.word(ruleOf(step).action);
    const own = step.points ?? step.factor;
    this.rows.push([
      this.nameOf(step),
      own ? action : `${action} ${Number(step.percent?.toFixed(4))}%`,
      ...(own ? both(own) : ['', '']),
      ...running(step.after, formulaOf),
    ]);
  }
}

function both<T>(stats: Stats<T>): T[] {
  return STATS.map((stat) => stats[stat]);
}

function running(values: Stats, formulaOf: (stat: Stat) => string): Formula[] {
  return STATS.map((stat) => ({ formula: formulaOf(stat), value: values[stat], format: FIGURE_FORMAT }));
}

function addHero(page: Page, { steps, hero }: Answer): void {
  page.beginSide('hero');
  const base = steps.hero[0]?.before ?? hero;
  const start = page.last + 1;
  page.rows.push([page.word('heroStart'), '', ...both(base), ...running(base, (stat) => OWN[stat] + start)]);
  for (const step of steps.hero) {
    const [above, row] = [page.last, page.last + 1];
    page.addStep(step, (stat) => {
      const [before, own] = [RUNNING[stat] + above, OWN[stat] + row];
      if (!step.points) return `${before}*${own}`;
      // Passive points come first, and only their sum can push a stat to 0.
      return step.phase === 'passive-points'
        ? `MAX(0,SUM(${OWN[stat]}${start}:${own}))`
        : `MAX(0,${before}+${own})`;
    });
  }
}

/** The groups, with a column of those left after each removal. Gives the formula of their total by such a column. */
function addMonsters(
  page: Page,
  groups: readonly Group[],
  removals: readonly Step[],
): (counts: string, stat: Stat) => string {
  const titles = removals.map((step) => `${page.word('left')}: ${page.nameOf(step)}`);
  page.begin(page.word('monsters'), page.word('count'), page.word('attack'), page.word('defence'), ...titles);
  const losses = removals.map(({ removed = [] }) => new Map(removed.map(({ id, count }) => [id, count])));
  const first = page.last + 1;
  for (const group of groups) {
    let value = group.count!;
    const left = losses.map((loss, index): Formula => {
      const before = (index > 0 ? columnLetter(FIRST_LEFT + index - 1) : COUNTS) + (page.last + 1);
      const step = removals[index]!;
      const [lost, share] = [loss.get(group.id) ?? 0, page.hits(step, group) ? step.percent! : 0];
      // Excel has fewer digits than the planner. In the rare case that this tells, the loss stands as a number.
      const agrees = Math.trunc(Number(((value * share) / 100).toFixed(ROUNDED_AT))) === lost;
      const loses = agrees ? `TRUNC(ROUND(${before}*${share}/100,${ROUNDED_AT}))` : lost;
      value -= lost;
      return { formula: share > 0 ? `${before}-${loses}` : before, value };
    });
    page.rows.push([group.name, group.count!, group.attack!, group.defence!, ...left]);
  }
  const { last } = page;
  const down = (column: string): string => `${column}${first}:${column}${last}`;
  return (counts, stat) => (groups.length > 0 ? `SUMPRODUCT(${down(counts)},${down(OWN[stat])})` : '0');
}

function addQuest(page: Page, groups: readonly Group[], { steps, quest }: Answer): void {
  const removals = steps.quest.filter(({ percent }) => percent !== undefined);
  const totalOf = addMonsters(page, groups, removals);
  page.beginSide('quest');
  const start = page.last + 1;
  const totals = running(steps.quest[0]?.before ?? quest, (stat) => totalOf(COUNTS, stat));
  page.rows.push([page.word('questStart'), '', 1, 1, ...totals]);
  for (const step of steps.quest) {
    const [above, row] = [page.last, page.last + 1];
    const removal = removals.indexOf(step);
    page.addStep(step, (stat) => {
      if (step.factor) return `${RUNNING[stat]}${above}*${OWN[stat]}${row}`;
      if (removal < 0) return RUNNING[stat] + above;
      // The weakenings so far hold for the monsters that are left.
      const factors = `PRODUCT(${OWN[stat]}${start}:${OWN[stat]}${above})`;
      return `${totalOf(columnLetter(FIRST_LEFT + removal), stat)}*${factors}`;
    });
  }
}

/** Gives the cell of the side's strength. */
function addStrength(page: Page, side: Side, answer: Answer, lastStep: number): string {
  const add = (label: string, formula: string, value: number, meaning: string): string =>
    `B${page.rows.push([label, { formula, value, format: FIGURE_FORMAT }, `${page.word(side)}: ${meaning.toLowerCase()}`])}`;
  const symbols = SYMBOLS[side];
  const cells = eachStat((stat) =>
    add(symbols[stat], RUNNING[stat] + lastStep, answer[side][stat], page.word(stat)),
  );
  return add(both(symbols).join('×'), both(cells).join('*'), answer[side].strength, page.word('strength'));
}

export function calculationSheet(plan: Plan, variant: Variant, language: Language): WrittenSheet {
  const page = new Page(plan, language);
  const quest = rowById(plan.quests, variant.quest);
  const fight = fightOf(plan, variant);
  page.begin([quest.name, variant.name].filter(Boolean).join(': ') || page.word('title'));
  if (hasBlanks(fight)) page.rows.push([page.word('blanks')]);
  else {
    const result = answerOf(fight);
    page.rows.push([page.word('snapshot')]);
    addHero(page, result);
    const heroEnd = page.last;
    addQuest(page, quest.groups, result);
    const questEnd = page.last;
    page.begin(page.word('result'));
    page.rows.push([page.word('ratioMeans')]);
    const ours = addStrength(page, 'hero', result, heroEnd);
    const theirs = addStrength(page, 'quest', result, questEnd);
    const formula = `IF(${theirs}=0,"${NO_RATIO}",${ours}/${theirs})`;
    page.rows.push([page.word('ratio'), { formula, value: result.ratio ?? NO_RATIO, format: '0.0000' }]);
  }
  return { name: page.word('title'), rows: page.rows, headers: page.headers };
}
