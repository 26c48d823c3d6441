import type { Words } from '../translator.ts';

export const mergeWords = {
  merge: ['Merge', 'Sloučit'],
  'merge.title': ['Merge into “{name}”', 'Sloučit s plánem „{name}“'],
  'merge.hint': [
    'Another version of this plan has arrived. Merging takes its changes and keeps yours.',
    'Přišla jiná verze tohoto plánu. Sloučení převezme její změny a ty tvoje zachová.',
  ],
  'merge.hint.asked': [
    'Another version of this plan has arrived. Where the two disagree, the safer answer is preselected.',
    'Přišla jiná verze tohoto plánu. Kde se verze rozcházejí, je předvolena bezpečnější odpověď.',
  ],
  'merge.done': ['Merged. Both devices have the same plan.', 'Sloučeno. Obě zařízení mají stejný plán.'],
  'merge.done.sendBack': [
    'Merged. Send the plan back, so that the other device has your changes too.',
    'Sloučeno. Pošli plán zpátky, ať má tvoje změny i druhé zařízení.',
  ],
  'merge.nothing': ['No figure in your plan changes.', 'V tvém plánu se žádná hodnota nezmění.'],
  'merge.recount': [
    '{name}: one side lowered the count by hand, and the other spent some in a fight.',
    '{name}: na jedné straně jsi počet snížil ručně a na druhé ho ubral boj.',
  ],
  'merge.questions': ['Which is right?', 'Co platí?'],
  'merge.own': ['Yours', 'Tvoje'],
  'merge.theirs': ['Arriving', 'Příchozí'],
  'merge.all.own': ['Yours for all', 'Všude tvoje'],
  'merge.all.theirs': ['Arriving for all', 'Všude příchozí'],
  'merge.row.stays': ['Have it in the plan', 'Mít v plánu'],
  'merge.row.goes': ['Leave it out', 'Vynechat'],
  'merge.won': ['won, and off the map: {name}', 'vyhráno, zmizí z mapy: {name}'],
  'merge.won.changed': [
    '{name} was won on one side, and changed on the other.',
    'Quest {name} je na jedné straně vyhraný a na druhé změněný.',
  ],
  'merge.won.goes': ['It stays won', 'Zůstane vyhraný'],
  'merge.won.stays': ['Put it on the map', 'Dát na mapu'],
  'merge.losses': ['What you lose', 'O co přijdeš'],
  'merge.rest': ['Other changes', 'Ostatní změny'],
  'merge.note.kept': [
    'Deleted on one side but edited on the other, and so kept: {names}.',
    'Na jedné straně smazáno, ale na druhé upraveno, a proto zůstane: {names}.',
  ],
  'merge.note.won': [
    'Won already, and not brought back: {names}.',
    'Už je vyhráno, a tak se nevrátí: {names}.',
  ],
  'merge.note.two-variants': [
    'Changed on both sides, so you get both as variants: {names}.',
    'Změněno na obou stranách, a tak dostaneš obě varianty: {names}.',
  ],
  'merge.note.one-fight': [
    'Noted on both sides, and counted as one fight: {names}.',
    'Zapsáno na obou stranách, počítá se jako jeden boj: {names}.',
  ],
  'merge.into': ['Into the plan', 'Do plánu'],
  'merge.figures.hint': [
    'Only figures come in. Your stock stays as it is: you get no scroll of a new spell, and a new item is marked “Not owned”.',
    'Převezmou se jen hodnoty. Tvé zásoby se nezmění: od nového kouzla nebudeš mít žádný svitek a nový předmět bude označený „Nemám“.',
  ],
  'merge.figures.done': ['The figures are in your plan.', 'Hodnoty jsou v tvém plánu.'],

  'replace.title': ['You have “{name}” already', 'Plán „{name}“ už máš'],
  'replace.unrelated': [
    'The two cannot be merged, because this browser has no version that both knew. Once both devices have the same plan, later changes will merge.',
    'Plány nejde sloučit, protože tento prohlížeč nemá žádnou jejich společnou verzi. Jakmile budou mít obě zařízení stejný plán, další změny se už sloučí.',
  ],
  'replace.older': [
    'The arriving plan is an earlier version of yours.',
    'Příchozí plán je starší verze toho tvého.',
  ],
  'replace.own': ['Yours, last edited', 'Tvůj, naposledy upraven'],
  'replace.sent': ['The arriving one, last edited', 'Příchozí, naposledy upraven'],
  'replace.undated': ['not known', 'neznámo kdy'],
  'replace.newer': ['(newer)', '(novější)'],
  'replace.changes': [
    'What replacing yours would change or lose',
    'Co by se nahrazením změnilo nebo ztratilo',
  ],
  'replace.replace': ['Replace mine', 'Nahradit můj'],
  'replace.both': ['Keep both', 'Nechat oba'],
  'replace.keep': ['Keep only mine', 'Nechat jen můj'],
  'replace.done': [
    'The plan was replaced. Your version is in Deleted plans.',
    'Plán je nahrazen. Tvou verzi najdeš ve Smazaných plánech.',
  ],
  'replace.same': [
    'You have this plan already, and nothing differs.',
    'Tento plán už máš a v ničem se neliší.',
  ],
  'replace.known': [
    'Nothing is new in it: your plan builds on this version.',
    'Není v tom nic nového: tvůj plán z této verze vychází.',
  ],
  'replace.compare': ['Go back to it…', 'Vrátit se k ní…'],
  'table.lacks': ['{list} that the table lacks: {names}', '{list}: v tabulce chybí {names}'],
  'table.lacks.stay': ['Leave as they are', 'Nechat, jak jsou'],
  'table.lacks.none': ['I no longer have them', 'Už je nemám'],
  'table.lacks.go': ['Take them out', 'Odebrat'],
  'table.renamed': [
    'The table lacks {old}, and has {name} instead.',
    'V tabulce chybí {old} a je tam nově {name}.',
  ],
  'table.renamed.no': ['They are two things', 'Jsou to dvě věci'],
  'table.renamed.yes': ['It was renamed', 'Jde o přejmenování'],
  'table.spent': [
    '{name}: the table now has {listed}, and you have spent {count} since the last import.',
    '{name}: tabulka teď uvádí {listed} a od minulého importu ti ubylo {count}.',
  ],
  'table.count': ['I own {count}', 'Mám {count}'],
  'table.answer': ['First answer the questions at the top.', 'Nejdřív odpověz na otázky nahoře.'],
  'table.taking': ['Take', 'Převzít'],
  'table.taking.memory': ['what has changed in it', 'co se v ní změnilo'],
  'table.taking.fights': ['all but what you have won since', 'vše kromě toho, co jsi mezitím vyhrál'],
  'table.save': ['Save the changes', 'Uložit změny'],
  'table.done': ['Done', 'Hotovo'],
  'table.taking.all': ['all that it has', 'všechno, co v ní je'],
  'table.taking.figures': ['only figures: it is another player’s', 'jen hodnoty: je od spoluhráče'],
} as const satisfies Words;
