import type { Words } from '../translator.ts';

export const tableFindingWords = {
  'fault.no-header': [
    'No header says which column is the name, count, attack and defence.',
    'Chybí záhlaví, které by řeklo, kde je název, počet, útok a obrana.',
  ],
  'fault.missing-column': ['The table has no column for: {role}.', 'V tabulce chybí sloupec: {role}.'],
  'fault.two-columns': [
    'Columns {columns} could each be: {role}.',
    'Sloupce {columns} mohou být všechny: {role}.',
  ],
  'fault.several-sheets': [
    'Several sheets could hold the monsters: {options}.',
    'Příšery mohou být na více listech: {options}.',
  ],
  'fault.unknown-sheet': [
    'There is no sheet “{value}”. The sheets are: {options}.',
    'List „{value}“ neexistuje. Listy jsou: {options}.',
  ],
  'fault.uneven-row': [
    'The row has more cells than the header. A decimal comma needs quotes where commas part the cells.',
    'Řádek má více buněk než záhlaví. Kde buňky dělí čárka, patří desetinná čárka do uvozovek.',
  ],
  'fault.unclear-total': [
    'Its figures are the sum of those before it. Is it a total or a monster?',
    'Čísla jsou součtem předchozích. Je to součet, nebo příšera?',
  ],
  'fault.no-rows': ['The table has no rows to take.', 'V tabulce není žádný řádek k převzetí.'],
  'fault.unknown-table': [
    'No header says what the table holds.',
    'Chybí záhlaví, které by řeklo, co v tabulce je.',
  ],
  'fault.unclear-table': ['By its columns it could be: {options}.', 'Podle sloupců to mohou být: {options}.'],
  'fault.no-result': [
    'The formula “{value}” has no stored result. Open the workbook in Excel and save it again.',
    'Vzorec „{value}“ nemá uložený výsledek. Otevři sešit v Excelu a znovu ho ulož.',
  ],
  'fault.mixed-units': [
    'One effect is either points or a percentage, and this row has both. Give % to all its figures, or to none.',
    'Jeden účinek jsou buď body, nebo procenta, a tento řádek má obojí. Dej % ke všem hodnotám, nebo k žádné.',
  ],
  'fault.removal-figures': [
    'Killing and flight have one percentage, and this row has two that differ.',
    'Zabití a útěk mají jediné procento, a tento řádek má dvě různá.',
  ],
  'fault.unknown-target': [
    'The target is not known. Name it, or write “everyone”.',
    'Cíl není známý. Doplň ho, nebo napiš „všichni“.',
  ],
  'fault.points-with-target': [
    'Points cannot have a target. If the figures are percentages, write them with %.',
    'Body nemohou mít cíl. Pokud jsou to procenta, napiš je se znakem %.',
  ],
  'fault.further-only': [
    'A row with no name of its own is a further effect of the row above, so it cannot differ in this column.',
    'Řádek bez vlastního názvu je další účinek řádku nad ním, v tomto sloupci se tedy lišit nemůže.',
  ],
  'fault.needs-name': ['The row has no name.', 'Řádek nemá název.'],
  'fault.one-row': [
    'This table has only one value for each label.',
    'Tato tabulka má ke každému popisku jen jednu hodnotu.',
  ],
  'fault.unknown-name': [
    '“{value}” is not among the plan’s spells or items. Import those first, or together with this table.',
    '„{value}“ není mezi kouzly ani předměty plánu. Importuj je dřív, nebo spolu s touto tabulkou.',
  ],
  'fault.unknown-column': [
    'The figures under “{value}” are left out, and the table has no column for: {role}.',
    'Čísla pod „{value}“ vynecháme, a v tabulce chybí sloupec: {role}.',
  ],
  'fault.unknown-colour': [
    '“{value}” is not a known colour, so it counts as “other”.',
    '„{value}“ není známá barva, počítá se tedy jako „jiná“.',
  ],
  'fault.names-alone': [
    'The table has names alone, so nothing shows whether they are monsters, spells or items.',
    'V tabulce jsou jen názvy, takže není poznat, zda jde o příšery, kouzla, nebo předměty.',
  ],
  'fault.unknown-kind': [
    '“{value}” is not a known kind or size, and no monster has it, so this effect would do nothing.',
    '„{value}“ není známý druh ani velikost a žádná příšera ho nemá. Tento účinek by tedy nic nedělal.',
  ],

  'assume.counts-added': [
    'Rows of one spell are one spell, with their counts added: {names}.',
    'Řádky téhož kouzla jsou jedno kouzlo a jejich počty se sečtou: {names}.',
  ],
  'assume.points': [
    'A figure with no percent sign is read as points for the hero: {names}.',
    'Číslo bez znaku procenta čteme jako body hrdinovi: {names}.',
  ],
  'assume.known-percent': [
    'Read as points, having no percent sign, though known as a percentage. Please check: {names}.',
    'Chybí znak procenta, čteme je proto jako body, ač je známe jako procenta. Zkontroluj: {names}.',
  ],
  'assume.small-points': [
    'Read as a point or two. If 0.1 or 1.1 means 10%, write it with the sign: {names}.',
    'Čteme jako bod či dva. Pokud 0,1 nebo 1,1 znamená 10 %, napiš to se znakem procenta: {names}.',
  ],
  'assume.on-hero': [
    'No type is given, so it acts on the hero: {names}.',
    'Typ není uveden, působí tedy na hrdinu: {names}.',
  ],
  'assume.weakens-hero': [
    'No type is given, so this weakens the hero. If it is meant for the quest, add a column “Type”: {names}.',
    'Typ není uveden, takže to oslabí hrdinu. Pokud to patří questu, přidej sloupec „Typ“: {names}.',
  ],
  'assume.kill-before-fight': [
    'Taken to kill before the fight, after all casting: {names}.',
    'Předpokládáme, že zabíjí až před bojem, po všem kouzlení: {names}.',
  ],
  'assume.other-colour': [
    'A colour that is not gold or neutral counts as “other”: {names}.',
    'Barva, která není zlatá ani neutrální, se počítá jako „jiná“: {names}.',
  ],
  'assume.two-effects': [
    'Points and a percentage became two effects: {names}.',
    'Z bodů a procent jsou dva účinky: {names}.',
  ],
  'assume.zero': ['The figure that is not given is 0: {names}.', 'Neuvedená hodnota je 0: {names}.'],
  'assume.blank': [
    'Left blank, for you to fill in ({columns}): {names}.',
    'Zůstane prázdné, doplníš sám ({columns}): {names}.',
  ],
  'assume.default': [
    '“{columns}” is not given, and is taken as {value}: {names}.',
    'Údaj „{columns}“ chybí, bereme {value}: {names}.',
  ],
  'assume.per-level': [
    'The figures are read as those of one level, and are multiplied by the level: {names}.',
    'Hodnoty čteme jako bonus za jeden level, a levelem se tedy násobí: {names}.',
  ],
  'assume.all-levels': [
    'The figures are those of all the levels together, so one level’s are kept: {names}.',
    'Hodnoty platí za všechny levely dohromady, ukládáme proto hodnoty za jeden: {names}.',
  ],
  'assume.no-slot': [
    'With no slot, it can be worn together with anything: {names}.',
    'Bez slotu jde nosit spolu s čímkoli: {names}.',
  ],
  'assume.slot-above': [
    'The slot is that of the row above: {names}.',
    'Slot je stejný jako na řádku výš: {names}.',
  ],
  'assume.one-quest': [
    'The monsters above and below this line are one quest. For several, repeat the header under each title: {names}.',
    'Příšery nad tímto řádkem i pod ním jsou jeden quest. Má-li jich být víc, zopakuj pod každým nadpisem záhlaví: {names}.',
  ],
  'assume.from-catalogue': [
    'Filled in by the known name ({columns}): {names}.',
    'Doplněno podle známého názvu ({columns}): {names}.',
  ],
  'assume.from-bestiary': [
    'Filled in from the bestiary ({columns}): {names}.',
    'Doplněno z bestiáře ({columns}): {names}.',
  ],
  'assume.ticks-remembered': [
    'Not ticked for {name}, though it hit them in an earlier fight: {names}. The Fight sheet offers those ticks.',
    'Pro kouzlo {name} zůstávají neoznačené, i když je v dřívějším boji zasáhlo: {names}. List Boj ti označení nabídne.',
  ],
  'assume.spell-added': [
    'The table has ticks for {name}, so that spell is added, with none owned.',
    'Tabulka označuje příšery pro kouzlo {name}. Přidáme ho proto, s počtem 0.',
  ],
  'assume.ticks-left-out': [
    'The ticks for “{name}” are left out, since the plan has no such spell.',
    'Označení pro „{name}“ vynecháme, protože takové kouzlo v plánu není.',
  ],
  'assume.cast-in-table-order': [
    'The ticks give no order, so the spells are cast in that of the table: {names}.',
    'Zaškrtnutí neurčuje pořadí, kouzlí se proto v pořadí tabulky: {names}.',
  ],
  'assume.variant-left-out': [
    'The variant “{name}” is not in the plan, so it is left out: {names}.',
    'Varianta „{name}“ v plánu není, proto ji vynecháme: {names}.',
  ],
  'assume.decimal': [
    'Read as a decimal and not as thousands, since the table writes decimals that way ({columns}): {names}.',
    'Čteme jako desetinné číslo, ne jako tisíce, protože tabulka tak desetinná čísla píše ({columns}): {names}.',
  ],
  'assume.mended': [
    'Read as you mended it last time ({columns}): {names}.',
    'Přečteno podle tvé minulé opravy ({columns}): {names}.',
  ],
  'assume.groups-kept': [
    'Not in the table, and still in the quest {quest}: {names}.',
    'V tabulce nejsou, a v questu {quest} zůstanou: {names}.',
  ],

  'table.left.title': ['Left out as a title: {text}', 'Vynecháno jako nadpis: {text}'],
  'table.left.row': ['Left out row {label} ({why}): {text}', 'Vynechán řádek {label} ({why}): {text}'],
  'table.left.column': [
    'Left out column {label} ({why}): {text}',
    'Vynechán sloupec {label} ({why}): {text}',
  ],
  'table.left.columns': ['Left out these columns: {names}.', 'Vynechané sloupce: {names}.'],
  'table.left.rows': ['Left out these rows: {names}.', 'Vynechané řádky: {names}.'],
  'table.hidden.rows': [
    'These rows are hidden in the workbook, and are taken too: {names}.',
    'Tyto řádky jsou v sešitu skryté, a přesto se převezmou: {names}.',
  ],
  'table.hidden.columns': [
    'These columns are hidden in the workbook, and are taken too: {names}.',
    'Tyto sloupce jsou v sešitu skryté, a přesto se převezmou: {names}.',
  ],
  'table.line.row': ['as asked', 'na přání'],
  'table.line.hidden': ['hidden', 'skrytý'],
  'table.line.total': ['total', 'součet'],
  'table.line.maybe-total': ['a total?', 'součet?'],
  'table.line.remark': ['no figures', 'bez čísel'],
  'table.line.working': ['after the total', 'za součtem'],
  'table.line.header': ['header', 'záhlaví'],
  'table.reason.hidden': ['it is hidden', 'list je skrytý'],
  'table.reason.calculation': ['it is the planner’s calculation', 'je to výpočet z plánovače'],
  'table.reason.unrelated': ['no table was recognised in it', 'žádnou tabulku jsme v něm nepoznali'],
  'table.reason.unclear': ['it could be: {options}', 'mohou to být: {options}'],
  'table.reason.names': ['it has names alone', 'jsou v něm jen názvy'],
  'table.reason.answered': ['as you said before', 'podle tvé dřívější odpovědi'],
  'table.part.rest': ['{name} (the rest)', '{name} (zbytek)'],
  'table.part.hero': ['{name} (base figures)', '{name} (základ)'],
  'table.difference.added': ['new: {names}', 'přibude: {names}'],
  'table.difference.removed': ['removed: {names}', 'odebere se: {names}'],
  'table.variant': ['From the table', 'Z tabulky'],
  'assume.strengthens': [
    'With no minus, this makes the monsters stronger. A weakening has a minus. Please check: {names}.',
    'Bez minusu to příšery posiluje. Oslabení se píše s minusem. Zkontroluj: {names}.',
  ],
  'assume.listed-only': [
    'These count only against the kinds above them. For everyone, add a pair of columns headed “Everyone”: {names}.',
    'Platí jen proti druhům v záhlaví. Mají-li platit proti všem, přidej dvojici sloupců „Všichni“: {names}.',
  ],
  'fault.helps-enemy': [
    'With no minus, “{value}” only makes the monsters stronger.',
    'Bez minusu kouzlo „{value}“ příšery jen posiluje.',
  ],
  'fault.harms-hero': ['“{value}” only makes the hero weaker.', 'Kouzlo „{value}“ hrdinu jen oslabuje.'],
  'fault.unknown-count': [
    'The whole numbers under “{value}” could be the counts of a quest’s monsters.',
    'Celá čísla ve sloupci „{value}“ mohou být počty příšer v questu.',
  ],
} as const satisfies Words;
