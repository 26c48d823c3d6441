import { cpus } from 'node:os';
import { benchSearches } from './searches.ts';

const [only] = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus()[0].model}\n`);
if (only !== 'editing') benchSearches();
