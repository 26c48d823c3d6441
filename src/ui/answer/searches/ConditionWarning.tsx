import type { ReactNode } from 'react';
import type { Prospect } from '../../../core/victims.ts';
import { Warning } from '../../messages/Warning.tsx';
import { graded, gradeWords, otherwiseText } from '../../wording/standing-text.ts';

/** The guessed victims that a search's answer rests on, and how the fight goes without them. */
export function ConditionWarning({ answer }: { answer: Prospect }): ReactNode {
  return answer.condition && <Warning>{`${gradeWords(graded(answer))}. ${otherwiseText(answer)}`}</Warning>;
}
