import type { Words } from '../translator.ts';

export const problemWords = {
  'problem.at': ['{place}: {cause}', '{place}: {cause}'],
  'problem.line': ['line {line}', 'řádek {line}'],
  'problem.empty-file': ['The file is empty.', 'Soubor je prázdný.'],
  'problem.file-too-large': [
    'It is larger than the limit of {max} MB.',
    'Velikost přesahuje limit {max} MB.',
  ],
  'problem.bad-json': [
    'This is not valid JSON: “{value}” does not belong at column {column}. Check the commas and quotes before it.',
    'Neplatný JSON: „{value}“ ve sloupci {column} sem nepatří. Zkontroluj čárky a uvozovky před ním.',
  ],
  'problem.json-cut-short': [
    'The JSON ends too early. The file may be cut short.',
    'JSON končí předčasně. Soubor je možná useknutý.',
  ],
  'problem.repeated-key': ['The key “{key}” is given twice.', 'Klíč „{key}“ je uveden dvakrát.'],
  'problem.not-a-plan': [
    'This is not a plan. A plan is a JSON object with "format": "quest-planner".',
    'Tohle není plán. Plán je objekt JSON s "format": "quest-planner".',
  ],
  'problem.newer-version': [
    'Version {value} is newer than this planner reads ({max}). Update the planner.',
    'Verze {value} je novější, než tento plánovač umí číst ({max}). Aktualizuj plánovač.',
  ],
  'problem.unknown-key': [
    'Unknown key “{key}”. Known here: {options}.',
    'Neznámý klíč „{key}“. Sem patří: {options}.',
  ],
  'problem.missing-key': ['This key is required and missing.', 'Tento povinný klíč chybí.'],
  'problem.not-an-object': ['An object belongs here, not “{value}”.', 'Sem patří objekt, ne „{value}“.'],
  'problem.not-a-list': ['A list belongs here, not “{value}”.', 'Sem patří seznam, ne „{value}“.'],
  'problem.not-text': ['Text belongs here, not “{value}”.', 'Sem patří text, ne „{value}“.'],
  'problem.not-yes-or-no': ['“{value}” is neither true nor false.', '„{value}“ neznamená ano ani ne.'],
  'problem.not-one-of': ['“{value}” is not one of: {options}.', '„{value}“ není z možností: {options}.'],
  'problem.not-a-number': ['“{value}” is not a number.', '„{value}“ není číslo.'],
  'problem.not-a-date': [
    '“{value}” is not a date such as 2012-03-31.',
    '„{value}“ není datum ve tvaru 2012-03-31.',
  ],
  'problem.zero-chance': ['Enter a chance above 0.', 'Zadej šanci větší než 0.'],
  'problem.name-taken': [
    'The bestiary has {name} already, in another row.',
    'Příšera {name} už v bestiáři je, v jiném řádku.',
  ],
  'problem.not-owned': [
    'You have no scroll left of: {names}. If you did cast it, first correct how many you own on the Spells sheet.',
    'Nezbývá ti svitek: {names}. Pokud kouzlo opravdu padlo, oprav nejdřív sloupec Mám na listu Kouzla.',
  ],
  'problem.not-loot': [
    '“{value}” cannot be read. Write a count and a name, such as “2x Escort”.',
    '„{value}“ nejde přečíst. Napiš počet a název, třeba „2x Doprovod“.',
  ],
  'problem.not-free': [
    'This cannot be reserved, since these scrolls are not free: {names}.',
    'Tohle rezervovat nejde, protože nejsou volné tyto svitky: {names}.',
  ],
  'problem.not-a-percentage': [
    '“{value}” is a percentage, and a plain number belongs here.',
    '„{value}“ jsou procenta, sem ale patří obyčejné číslo.',
  ],
  'problem.ambiguous-number': [
    '“{value}” is ambiguous: {small} or {large}?',
    '„{value}“ není jednoznačné: {small}, nebo {large}?',
  ],
  'problem.bare-fraction': [
    '“{value}” has no percent sign, so it could mean {small}% or {large}%. Write it with %.',
    '„{value}“ nemá znak procenta, může to tedy být {small} % i {large} %. Napiš to se znakem %.',
  ],
  'problem.already-cast': [
    'This order would move a spell that is ticked as cast. Untick that spell first.',
    'Toto pořadí by přesunulo kouzlo, které je odškrtnuté jako zakouzlené. Nejdřív to odškrtnutí zruš.',
  ],
  'problem.needs-number': [
    'This figure cannot be left unknown. Enter a number.',
    'Tato hodnota nemůže zůstat neznámá. Zadej číslo.',
  ],
  'problem.not-whole': ['{value} is not a whole number.', '{value} není celé číslo.'],
  'problem.too-small': [
    '{value} is too small: the least allowed is {min}.',
    '{value} je málo: nejméně smí být {min}.',
  ],
  'problem.too-large': ['{value} is past the limit of {max}.', '{value} přesahuje limit {max}.'],
  'problem.needs-value': ['This cannot be empty.', 'Tohle nesmí zůstat prázdné.'],
  'problem.bad-sum': [
    '“{value}” is not a sum. Use numbers, + − * / and brackets.',
    '„{value}“ nejde spočítat. Použij čísla, + − * / a závorky.',
  ],
  'problem.division-by-zero': ['The sum divides by zero.', 'Výpočet dělí nulou.'],
  'problem.text-too-long': [
    'The text is past the limit of {max} characters.',
    'Text přesahuje limit {max} znaků.',
  ],
  'problem.too-many': [
    'The list is past the limit of {max} entries.',
    'Seznam přesahuje limit {max} položek.',
  ],
  'problem.effect-count': ['It needs 1 to {max} effects.', 'Musí mít 1 až {max} účinků.'],
  'problem.one-effect': ['A spell has exactly one effect.', 'Kouzlo má právě jeden účinek.'],
  'problem.repeated-id': ['The id “{id}” stands twice in this list.', 'Id „{id}“ je v seznamu dvakrát.'],
  'problem.broken-reference': [
    '“{id}” does not exist among the {list}.',
    '„{id}“ v seznamu {list} neexistuje.',
  ],
  'problem.cast-too-often': [
    '“{name}” is cast more often than its most per fight (maxPerFight {max}).',
    '„{name}“ se kouzlí častěji, než smí za boj (maxPerFight {max}).',
  ],
  'problem.slot-clash': [
    '“{name}” and “{other}” both take the slot “{slot}”.',
    '„{name}“ i „{other}“ zabírají slot „{slot}“.',
  ],
  'problem.spells-only': ['“{value}” is for spells only.', '„{value}“ smí mít jen kouzlo.'],
  'problem.points-have-no-target': [
    'hero-points cannot have a target (“against”).',
    'Body hrdinovi (hero-points) nemohou mít cíl („against“).',
  ],
  'problem.wrong-figure': ['An effect of type {type} has no “{key}”.', 'Účinek typu {type} nemá „{key}“.'],
  'problem.one-variant': ['A kept fight has exactly one variant.', 'Uložený boj má právě jednu variantu.'],
  'problem.damaged-link': [
    'The link is damaged or cut short. Ask for it again, or for the file.',
    'Odkaz je poškozený nebo useknutý. Řekni si o něj znovu, nebo o soubor.',
  ],
  'problem.damaged-workbook': [
    'This is not a readable workbook. Save it again as xlsx or CSV.',
    'Tento sešit nejde přečíst. Ulož ho znovu jako xlsx nebo CSV.',
  ],
  'problem.locked-workbook': [
    'This workbook has a password. Save a copy without one.',
    'Tento sešit má heslo. Ulož si kopii bez hesla.',
  ],
  'problem.not-a-table': [
    'This is neither a workbook nor a table in text.',
    'Tohle není sešit ani textová tabulka.',
  ],
  'problem.table-too-large': [
    'The table is too large: the limit is {max} rows and {columns} columns.',
    'Tabulka je příliš velká: limit je {max} řádků a {columns} sloupců.',
  ],
  'problem.unclosed-quote': [
    'A quotation mark is not closed, or stands inside a quoted cell.',
    'Uvozovky nejsou uzavřené, nebo stojí uvnitř buňky v uvozovkách.',
  ],
  'problem.last-target': [
    'With no target it would act on everyone. If you mean that, pick “everyone”.',
    'Bez cíle by účinek platil na všechny. Pokud to tak chceš, vyber „všichni“.',
  ],
  'problem.locked-cell': [
    'This row takes nothing in this column: it is a further effect, or its effect has no such figure.',
    'Do tohoto sloupce u tohoto řádku nic nepatří: je to další účinek, nebo jeho účinek takovou hodnotu nemá.',
  ],
  'problem.misplaced-effect': [
    'Nothing was pasted: a row marked ↳ is a further effect of the row above it. Paste the whole thing into the empty row.',
    'Nic se nevložilo: řádek se značkou ↳ je další účinek řádku nad ním. Vlož celou věc do prázdného řádku.',
  ],
  'problem.near-kind': [
    '“{value}” is not a known kind, so no bonus would count against it. Did you mean “{near}”?',
    '„{value}“ není známý druh, žádný bonus by proti němu neplatil. Nemá to být „{near}“?',
  ],
  'problem.unclear-option': [
    '“{value}” is too short to be sure of. Did you mean: {options}? Type more, or pick it from the list.',
    '„{value}“ je moc krátké. Má to být: {options}? Napiš víc písmen, nebo vyber ze seznamu.',
  ],
  'problem.unconfirmed': [
    'This was being typed when the browser closed the page. It does not count until you confirm it.',
    'Tohle bylo rozepsané, když prohlížeč stránku zavřel. Začne to platit, až to potvrdíš.',
  ],
  'problem.not-loaded': [
    'The file, or the part of the planner that reads it, could not be loaded. Check the connection and pick it again.',
    'Soubor nebo část plánovače, která ho čte, se nepodařilo načíst. Zkontroluj připojení a vyber ho znovu.',
  ],
  'problem.gone': [
    'Its row, quest or variant has been deleted, perhaps in another tab.',
    'Řádek, quest nebo variantu, kam to patřilo, mezitím někdo smazal, nejspíš v jiné kartě.',
  ],
  'problem.changed': [
    'Another tab has changed this in the meantime. Nothing was changed here.',
    'Tohle mezitím upravila jiná karta. Tady se nic nezměnilo.',
  ],
  'problem.plan-deleted': [
    'The plan has been deleted. Bring it back to change it.',
    'Plán je smazaný. Chceš-li ho měnit, nejdřív ho obnov.',
  ],
  'problem.too-many-cells': [
    'There are too many cells: the limit is {sheet} on a sheet and {workbook} in a workbook, with the empty ones between the filled.',
    'Buněk je příliš mnoho: limit je {sheet} na listu a {workbook} v sešitu, včetně prázdných mezi vyplněnými.',
  ],
  'problem.unpacked-too-large': [
    'When it is unpacked, the workbook is larger than the limit of {max} MB. Copy the tables into a new one.',
    'Po rozbalení je sešit větší než limit {max} MB. Zkopíruj tabulky do nového sešitu.',
  ],
  'problem.web-page': [
    'This is a web page (HTML or XML), whatever it is called. Open it in Excel or LibreOffice, and save it as xlsx.',
    'Tohle je webová stránka (HTML nebo XML), ať se jmenuje jakkoli. Otevři ji v Excelu nebo LibreOffice a ulož jako xlsx.',
  ],
  'problem.json-not-table': [
    'This is a JSON file, such as a plan, and not a table.',
    'Tohle je soubor JSON, třeba plán, a ne tabulka.',
  ],
  'problem.diary-too-long': [
    'The diary and the kept fights have {count} entries together, and the limit is {max}.',
    'Deník a uložené boje mají dohromady {count} záznamů a limit je {max}.',
  ],
} as const satisfies Words;
