import type { Words } from '../translator.ts';

export const dialogWords = {
  'share.plan': ['The whole plan', 'Celý plán'],
  'share.fight': ['Just this fight', 'Jen tento boj'],
  'share.link': ['Link', 'Odkaz'],
  'share.copyLink': ['Copy the link', 'Kopírovat odkaz'],
  'share.text': ['The verdict as text', 'Verdikt jako text'],
  'share.copyText': ['Copy the text', 'Kopírovat text'],
  'share.copied': ['Copied.', 'Zkopírováno.'],
  'share.copyByHand': [
    'The browser refused. Select the text and copy it.',
    'Prohlížeč to nedovolil. Označ text a zkopíruj ho.',
  ],
  'share.tooLong': [
    'The link has {length} characters, too many for a chat ({limit}).',
    'Odkaz je na chat moc dlouhý (znaků: {length}, vejde se {limit}).',
  ],
  'trash.hint': [
    'They are kept for as long as the browser has room. When it runs out, the oldest goes first.',
    'Zůstávají tu, dokud má prohlížeč místo. Když dojde, zmizí nejdřív nejstarší.',
  ],
  'trash.empty': ['There are none.', 'Žádné tu nejsou.'],
  'trash.detail': [
    '{count} quest, deleted {when}|{count} quests, deleted {when}',
    '{count} quest, smazán {when}|{count} questy, smazán {when}|{count} questů, smazán {when}',
  ],
  'trash.discard': ['Delete “{name}” for good', 'Smazat „{name}“ natrvalo'],
  'trash.discardSure': ['Delete “{name}” for good?', 'Smazat „{name}“ natrvalo?'],
  'rule.luckPercent': ['Luck either way, %', 'Náhoda oběma směry, %'],
  'rule.minAttackPercent': ["Least attack, as % of the quest's defence", 'Nejmenší útok, v % obrany questu'],
  'rule.luck': ['How luck is rolled', 'Jak se hází náhoda'],
  'rule.targetedWeakening': ['Weakening of one kind or size', 'Oslabení jednoho druhu či velikosti'],
  'rule.share': ['Bonus against one kind or size', 'Bonus proti jednomu druhu či velikosti'],
  'rule.default': ['default: {reading}', 'výchozí: {reading}'],
  'mark.stated': ['stated', 'doloženo'],
  'mark.probable': ['probable', 'pravděpodobné'],
  'mark.assumed': ['assumed', 'předpoklad'],
  'form.sign': ['Change the sign: {column}', 'Změnit znaménko: {column}'],
  save: ['Save', 'Uložit'],
  remove: ['Delete {name}', 'Smazat {name}'],
  'import.done': [
    'Opened as a new plan.|Opened as {count} new plans.',
    'Otevřeno jako nový plán.|Otevřeno jako {count} nové plány.|Otevřeno jako {count} nových plánů.',
  ],
  'import.failed': ['Could not open {source}. {cause}', 'Nepodařilo se otevřít {source}. {cause}'],
  'import.unchanged': ['Your plans are unchanged.', 'Tvé plány zůstaly beze změny.'],
  'import.link': ['the link', 'odkaz'],
  'import.known': [
    '{count} plan was here already.|{count} plans were here already.',
    '{count} plán už tu byl.|{count} plány už tu byly.|{count} plánů už tu bylo.',
  ],
  'import.planOf': ['the plan “{name}” in {file}', 'plán „{name}“ ze souboru {file}'],
  'link.matches': [
    'Your quest “{quest}” in the plan “{plan}” has the same monsters.',
    'Stejné příšery má tvůj quest „{quest}“ v plánu „{plan}“.',
  ],
  'link.add': ['Add this fight there as a variant', 'Přidat tam tento boj jako variantu'],
  'link.added': [
    'Added as a variant, with your own hero, scrolls and gear.',
    'Přidáno jako varianta, s tvým hrdinou, svitky a výbavou.',
  ],
  'share.refused': [
    '{count} cell is red. The link carries its earlier value, with no warning.|{count} cells are red. The link carries their earlier values, with no warning.',
    '{count} údaj je chybný. Odkaz ponese jeho dřívější hodnotu, bez upozornění.|{count} údaje jsou chybné. Odkaz ponese jejich dřívější hodnoty, bez upozornění.|{count} údajů je chybných. Odkaz ponese jejich dřívější hodnoty, bez upozornění.',
  ],
} as const satisfies Words;
