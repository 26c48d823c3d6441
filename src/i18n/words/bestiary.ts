import type { Words } from '../translator.ts';

export const bestiaryWords = {
  'bestiary.about': [
    'The monsters on your map are listed here, and stay once their quest is fought or deleted. Next time, a name and a count are enough: “40x Wolf”.',
    'Jsou tu příšery z tvé mapy a zůstanou tu i po boji nebo smazání questu. Příště stačí název a počet: „40x Vlk“.',
  ],
  'bestiary.hint': [
    'For a monster from the bestiary, its name and count are enough: “{list}”.',
    'U příšery z bestiáře stačí název a počet: „{list}“.',
  ],
  'bestiary.add': ['Add a monster', 'Přidej příšeru'],
  'bestiary.mark.hint': [
    '{name} has hit it before. A new quest offers the tick.',
    'Kouzlo {name} ji už zasáhlo. V novém questu se označení nabídne.',
  ],
  'bestiary.repeated': [
    '“{name}” is here more than once. Quests use the first such row.',
    '„{name}“ je tu víckrát. Questy používají první takový řádek.',
  ],
  'bestiary.repeated.show': ['Go to the repeated row', 'Přejít na opakovaný řádek'],
  'bestiary.unset': ['not given', 'chybí'],
  'bestiary.unknown': [
    'New monster: {names}.|New monsters: {names}.',
    'Nová příšera: {names}.|Nové příšery: {names}.|Nové příšery: {names}.',
  ],
  'bestiary.unknown.fill': ['Enter the attack and defence of one', 'Doplň útok a obranu za jeden kus'],
  'bestiary.meant': ['“{name}” is {meant}', '„{name}“ je {meant}'],
  'bestiary.remembered': [
    'Ticked for {spell} in another fight, but not here: {names}. Does it hit them this time too?',
    'V jiném boji označeno pro kouzlo {spell}, tady ne: {names}. Zasáhne je i tentokrát?',
  ],
  'bestiary.remembered.take': ['Tick them', 'Označit'],
  'bestiary.differs': [
    '{name} here: {here}. In the bestiary: {there}.',
    '{name} tady: {here}. V bestiáři: {there}.',
  ],
  'bestiary.take': ['Take from the bestiary', 'Převzít z bestiáře'],
  'bestiary.save': ['Save to the bestiary', 'Uložit do bestiáře'],
  'bestiary.saved': ['Corrected in the bestiary: {name}.', 'Opraveno v bestiáři: {name}.'],
  'bestiary.moreDiffer': [
    '{count} more monster differs from the bestiary.|{count} more monsters differ from the bestiary.',
    'Od bestiáře se liší ještě {count} příšera.|Od bestiáře se liší ještě {count} příšery.|Od bestiáře se liší ještě {count} příšer.',
  ],
  'bestiary.questsDiffer': [
    '{name}: {facts}. It differs in the quest {quests}.|{name}: {facts}. It differs in the quests {quests}.',
    '{name}: {facts}. Jiné hodnoty má v questu {quests}.|{name}: {facts}. Jiné hodnoty má v questech {quests}.',
  ],
  'bestiary.correct': [
    'Correct the quest|Correct {count} quests',
    'Opravit quest|Opravit {count} questy|Opravit {count} questů',
  ],
  'bestiary.correctAll': ['Correct all quests by the bestiary', 'Opravit všechny questy podle bestiáře'],
  'bestiary.corrected': [
    'Corrected {count} quest.|Corrected {count} quests.',
    'Opraven {count} quest.|Opraveny {count} questy.|Opraveno {count} questů.',
  ],
  'bestiary.renamed': [
    '{count} quest still has the name “{old}”.|{count} quests still have the name “{old}”.',
    'V questu zůstal název „{old}“.|V questech zůstal název „{old}“.',
  ],
  'bestiary.rename': ['Rename to “{name}”', 'Přejmenovat na „{name}“'],
  'bestiary.outdated': [
    'The Bestiary has newer figures for {names}.',
    'Bestiář má novější hodnoty pro: {names}.',
  ],
  'bestiary.outdated.result': ['With those: {result}.', 'S nimi: {result}.'],
  'bestiary.outdated.take': ['Use the newer figures', 'Použít novější hodnoty'],
} as const satisfies Words;
