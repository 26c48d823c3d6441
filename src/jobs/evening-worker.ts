import { planEvening } from '../search/evening.ts';
import { serve } from './serve.ts';

serve({ evening: planEvening });
