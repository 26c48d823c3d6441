import { recommend } from '../search/recommend.ts';
import { serve } from './serve.ts';

serve({ recommend, whatIf: recommend });
