import { kindName, sizeName } from '../../catalog/terms.ts';
import type { Fact, Facts } from '../../catalog/bestiary.ts';
import { t } from '../../i18n/all-words.ts';
import { formatNumber } from '../../i18n/format.ts';
import { language } from '../../i18n/language.ts';

function valueText(monster: Facts, fact: Fact): string | undefined {
  if (fact === 'kinds') return monster.kinds?.map((kind) => kindName(kind, language())).join(' + ');
  if (fact === 'size') return monster.size && sizeName(monster.size, language());
  return monster[fact] === null ? undefined : formatNumber(monster[fact], 10);
}

/** As "attack 4, kind animals". */
export function factsText(monster: Facts, facts: readonly Fact[]): string {
  return facts
    .map((fact) => `${t(`column.${fact}`).toLowerCase()} ${valueText(monster, fact) ?? t('bestiary.unset')}`)
    .join(', ');
}
