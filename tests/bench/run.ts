import { availableParallelism, cpus } from 'node:os';
import { benchEditing } from './editing.ts';
import { EVENING_PARTS } from './evening-search.ts';
import { benchIdling } from './idling.ts';
import { benchMap } from './map.ts';
import { benchMerging } from './merging.ts';
import { benchPasting } from './pasting.ts';
import { benchRecommending } from './recommending.ts';
import { benchRefusals } from './refusals.ts';
import { benchSearches } from './searches.ts';
import { benchUpgrades } from './upgrades.ts';

const parts = {
  searches: benchSearches,
  ...EVENING_PARTS,
  upgrades: benchUpgrades,
  refusals: benchRefusals,
  editing: benchEditing,
  recommending: benchRecommending,
  idling: benchIdling,
  map: benchMap,
  pasting: benchPasting,
  merging: benchMerging,
};
const wanted = process.argv.slice(2);

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
for (const [name, run] of Object.entries(parts))
  if (wanted.length === 0 || wanted.includes(name)) await run();
