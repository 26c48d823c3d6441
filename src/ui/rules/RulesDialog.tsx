import type { ReactNode } from 'react';
import { createTranslator } from '../../i18n/translator.ts';
import { t } from '../../i18n/all-words.ts';
import { ruleWords } from '../../i18n/words/rules.ts';
import { Dialog } from '../overlays/dialog.tsx';

const say = createTranslator(ruleWords);
const MARKS = ['stated', 'probable', 'assumed'] as const;
const KEYS = Object.keys(ruleWords) as (keyof typeof ruleWords)[];

/** A rule's key is its topic, its mark and its name. */
export default function RulesDialog(): ReactNode {
  return (
    <Dialog title={t('rules.explain')} className="wide">
      <p>{say('credit')}</p>
      {(['legend', 'win', 'quest', 'hero'] as const).map((topic) => (
        <section key={topic}>
          <h3>{say(topic)}</h3>
          <ul className="rules">
            {KEYS.filter((key) => key.startsWith(`${topic}.`)).map((key) => {
              const mark = MARKS.find((each) => key.includes(each))!;
              return (
                <li key={key}>
                  <span className={`mark ${mark}`}>{t(`mark.${mark}`)}</span> <span>{say(key)}</span>
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
