/** Evaluates a tree from its leaves without recursion, since a product may be thousands of factors deep. */
export function bottomUp<Node>(
  root: Node,
  unsettledChild: (node: Node) => Node | undefined,
  settle: (node: Node) => void,
): void {
  const path = [root];
  while (path.length > 0) {
    const child = unsettledChild(path.at(-1)!);
    if (child) path.push(child);
    else settle(path.pop()!);
  }
}
