import type { Effect, Plan, Spell } from '../core/plan.ts';
import type { Names } from './terms.ts';

export const SPELL_DEFAULTS = { stage: 'other', cost: 1, count: 1, maxPerFight: 1, anointing: 0 } as const;

export const OWNER_DEFAULTS = {
  spells: SPELL_DEFAULTS,
  items: {},
  abilities: { level: 1 },
  advisors: { active: true },
};

/** Whether the player has given costs. Beside those, the default cost would make a new spell look the cheapest. */
export function hasCosts(spells: readonly Spell[]): boolean {
  return spells.some(({ cost }) => cost !== SPELL_DEFAULTS.cost);
}

/** The wiki guide's dragon fight. The guide gives no hero, so this one is made up. */
export function samplePlan(language: keyof Names): Plan {
  const say = (cs: string, en: string): string => (language === 'cs' ? cs : en);
  const spell = (id: string, name: string, effect: Effect): Spell => ({
    id,
    name,
    ...SPELL_DEFAULTS,
    effects: [effect],
  });
  const name = say('Dračí doupě', "Dragon's Lair");
  return {
    format: 'quest-planner',
    version: 1,
    name,
    note: say(
      'Ukázka: boj s draky z návodu na wiki. Hrdina je vymyšlený.',
      "An example: the dragon fight from the wiki's guide. The hero is made up.",
    ),
    hero: { attack: 580, defence: 600 },
    quests: [
      {
        id: 'q',
        name,
        groups: [
          {
            id: 'dragons',
            name: say('Zelený drak', 'Green Dragon'),
            kinds: ['dragon'],
            count: 81,
            attack: 12,
            defence: 12,
          },
          { id: 'kostej', name: say('Koštěj', 'Koschei'), count: 68, attack: 1, defence: 2 },
          {
            id: 'bronze',
            name: say('Bronzový bojovník', 'Bronze Warrior'),
            marks: ['wall'],
            count: 92,
            attack: 1,
            defence: 5,
          },
          { id: 'eyes', name: say('Očka', 'Little Eyes'), marks: ['wall'], count: 71, attack: 0, defence: 1 },
        ],
      },
    ],
    spells: [
      spell('wall', say('Ohnivá zeď', 'Fire Wall'), {
        type: 'kill-on-cast',
        percent: 100,
        against: { marked: true },
      }),
      spell('slayer', say('Zabíječ draků', 'Dragon Slayer'), {
        type: 'quest-percent',
        attack: -50,
        defence: -50,
        against: { kinds: ['dragon'] },
      }),
      spell('strong', say('Silák', 'Strongman'), { type: 'hero-points', attack: 30, defence: 0 }),
      {
        ...spell('escort', say('Doprovod', 'Escort'), { type: 'hero-percent', attack: 10, defence: 0 }),
        stage: 'neutral',
      },
    ],
    items: [],
    abilities: [
      {
        id: 'offence',
        name: say('Ofenziva', 'Offence'),
        level: 2,
        effects: [{ type: 'hero-percent', attack: 5, defence: 0 }],
      },
      {
        id: 'defence',
        name: say('Defenziva', 'Defence'),
        level: 1,
        effects: [{ type: 'hero-percent', attack: 0, defence: 5 }],
      },
    ],
    advisors: [],
    variants: [
      {
        id: 'wall-first',
        name: say('Nejdřív Ohnivá zeď', 'Fire Wall first'),
        quest: 'q',
        spells: ['wall', 'slayer', 'strong', 'escort'],
        items: [],
      },
      {
        id: 'slayer-first',
        name: say('Nejdřív Zabíječ draků', 'Dragon Slayer first'),
        quest: 'q',
        spells: ['slayer', 'wall', 'strong', 'escort'],
        items: [],
      },
    ],
    rules: {},
    bestiary: [],
  };
}
