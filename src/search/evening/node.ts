// A node of the search tree: the evenings that keep to the decisions made so far.
import {
  type LoadoutColumn,
  fits,
  minCounts,
  type EveningModel,
  type ModelQuest,
  type ScrollCounts,
} from './model.ts';

export interface QuestDecision {
  quest: ModelQuest;
  /** Whether the quest must be fought. A quest that must not be fought is absent from the node. */
  isForced: boolean;
  /** The most scrolls that the quest may cast. They never exceed the node's stock, unless they are set aside. */
  limits: ScrollCounts;
  /** Whether each spell's limit is set aside for this quest, and so has left the node's stock. */
  isSetAside: readonly boolean[];
}

export interface Node {
  decisions: readonly QuestDecision[];
  /** The scrolls that the quests still compete for. */
  stock: ScrollCounts;
}

export function rootNode({ stock }: EveningModel, quests: readonly ModelQuest[]): Node {
  const isSetAside = stock.map(() => false);
  return {
    stock,
    decisions: quests.map((quest) => ({ quest, isForced: false, limits: quest.limits, isSetAside })),
  };
}

export function decisionOf(node: Node, quest: ModelQuest): QuestDecision {
  return node.decisions.find((decision) => decision.quest === quest)!;
}

export function allows({ decisions }: Node, { quest, use }: LoadoutColumn): boolean {
  return decisions.some((each) => each.quest === quest && fits(use, each.limits));
}

export function isFixed({ isForced, isSetAside }: QuestDecision): boolean {
  return isForced && isSetAside.every(Boolean);
}

/** The part of a use that comes from the node's stock. */
export function stockUse({ isSetAside }: QuestDecision, use: ScrollCounts): ScrollCounts {
  return use.map((count, spell) => (isSetAside[spell] ? 0 : count));
}

function withDecision(node: Node, changed: QuestDecision): Node {
  return { ...node, decisions: node.decisions.map((old) => (old.quest === changed.quest ? changed : old)) };
}

function withStock(node: Node, stock: ScrollCounts): Node {
  const within = (decision: QuestDecision): ScrollCounts =>
    minCounts(
      decision.limits,
      stock.map((count, spell) => (decision.isSetAside[spell] ? Infinity : count)),
    );
  return { stock, decisions: node.decisions.map((decision) => ({ ...decision, limits: within(decision) })) };
}

/** Every evening of the node either leaves the quest out or fights it. */
export function splitOnQuest(node: Node, decision: QuestDecision): Node[] {
  return [
    { ...node, decisions: node.decisions.filter((other) => other !== decision) },
    withDecision(node, { ...decision, isForced: true }),
  ];
}

/** Every evening of the node gives the quest either fewer scrolls of the spell than its limit, or all of them. */
export function splitOnScroll(node: Node, decision: QuestDecision, spell: number): Node[] {
  const limit = decision.limits[spell]!;
  const setAside = { ...decision, isForced: true, isSetAside: decision.isSetAside.with(spell, true) };
  return [
    withDecision(node, { ...decision, limits: decision.limits.with(spell, limit - 1) }),
    withStock(withDecision(node, setAside), node.stock.with(spell, node.stock[spell]! - limit)),
  ];
}
