// A node of the search tree: the evenings that keep to the decisions made so far.
import { type LoadoutColumn, fits, lesser, type Model, type OpenQuest, type Scrolls } from './model.ts';

/** The decisions about one quest. */
export interface Terms {
  quest: OpenQuest;
  /** Whether it must be fought. A quest that must not be has no terms. */
  isForced: boolean;
  /** The most that it may cast. Never more than the node's stock, unless they are allotted. */
  limits: Scrolls;
  /** For each spell, whether its limit is set aside for this quest and has left the stock. */
  isAllotted: readonly boolean[];
}

export interface Node {
  terms: readonly Terms[];
  /** The scrolls that the quests still compete for. */
  stock: Scrolls;
}

export function rootNode({ stock }: Model, quests: readonly OpenQuest[]): Node {
  const isAllotted = stock.map(() => false);
  return {
    stock,
    terms: quests.map((quest) => ({ quest, isForced: false, limits: quest.limits, isAllotted })),
  };
}

export function termsOf(node: Node, quest: OpenQuest): Terms {
  return node.terms.find((terms) => terms.quest === quest)!;
}

export function allows({ terms }: Node, { quest, use }: LoadoutColumn): boolean {
  return terms.some((each) => each.quest === quest && fits(use, each.limits));
}

export function isFixed({ isForced, isAllotted }: Terms): boolean {
  return isForced && isAllotted.every(Boolean);
}

/** The part of a use that comes from the node's stock. */
export function sharedUse({ isAllotted }: Terms, use: Scrolls): Scrolls {
  return use.map((count, spell) => (isAllotted[spell] ? 0 : count));
}

function withTerms(node: Node, changed: Terms): Node {
  return { ...node, terms: node.terms.map((terms) => (terms.quest === changed.quest ? changed : terms)) };
}

function withStock(node: Node, stock: Scrolls): Node {
  const within = (terms: Terms): Scrolls =>
    lesser(
      terms.limits,
      stock.map((count, spell) => (terms.isAllotted[spell] ? Infinity : count)),
    );
  return { stock, terms: node.terms.map((terms) => ({ ...terms, limits: within(terms) })) };
}

/** Every evening of the node either leaves the quest out or fights it. */
export function splitOnQuest(node: Node, terms: Terms): Node[] {
  return [
    { ...node, terms: node.terms.filter((other) => other !== terms) },
    withTerms(node, { ...terms, isForced: true }),
  ];
}

/** In every evening of the node, the quest casts either fewer of the spell than its limit, or all of them. */
export function splitOnScroll(node: Node, terms: Terms, spell: number): Node[] {
  const limit = terms.limits[spell]!;
  const allotted = { ...terms, isForced: true, isAllotted: terms.isAllotted.with(spell, true) };
  return [
    withTerms(node, { ...terms, limits: terms.limits.with(spell, limit - 1) }),
    withStock(withTerms(node, allotted), node.stock.with(spell, node.stock[spell]! - limit)),
  ];
}
