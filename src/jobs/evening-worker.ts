import { EVENING_JOBS } from './evening-jobs.ts';
import { serve } from './serve.ts';

serve(EVENING_JOBS);
