import type { Rules, Setting } from '../../core/rules.ts';
import { t } from '../../i18n/all-words.ts';

export function readingsText(rules: Rules, settings: readonly Setting[]): string {
  return settings.map((setting) => t(`reading.${rules[setting]}`)).join(' + ');
}
