import { between } from "../base/pen.js";
import { colour } from "../base/theme.js";
import { cost, count } from "../base/words.js";
import { hasThumbnails, paint, painterOf } from "../pictures/gallery.js";

/** @import { Ink, Pen, Point } from "../base/pen.js" */
/** @import { Json, Link, Step, Successor, Trace, TreeNode } from "../model/trace.js" */
/** @import { Rule } from "../model/rules.js" */

/**
 * A node as drawn, or a successor of this step that was not kept.
 * @typedef {object} Card
 * @property {TreeNode | null} node
 * @property {Successor} [successor] if this step generated it
 * @property {Link} link
 * @property {Card[]} children
 * @property {Card | null} parent
 * @property {number} hidden how many of its children are left out
 * @property {Point} at the middle of its top
 * @property {Point} from where it was a step ago
 */

/** Up to here the whole tree is drawn as cards. */
export const MOST_CARDS = 150;
const ANCESTORS_SHOWN = 5;
const SIBLINGS_SHOWN = 10;
const REJECTS_SHOWN = 6;
const GIST_LINES = 5;

/** The tree at one step, or in a large one the part around the current node. */
export class Cards {
  /** @type {Card[]} */
  all = [];
  /** @type {Map<TreeNode, Card>} */
  byNode = new Map();

  /**
   * @param {Trace} trace
   * @param {Step} step
   * @param {Json} scene
   * @param {Rule} rule
   * @param {Cards | null} earlier from whose places the cards glide
   */
  constructor(trace, step, scene, rule, earlier) {
    this.step = step;
    this.scene = scene;
    this.rule = rule;
    this.isPictured = hasThumbnails(scene);
    const isWide = ["river", "hanoi", "coloring"].includes(scene.type);
    this.gist = painterOf(scene).gist;
    this.pictureHeight = this.isPictured || this.gist ? 62 : 20;
    const first = trace.nodes.slice(0, 30);
    const needed = first.flatMap(({ name, links: [{ g, h }] }) => [
      this.isPictured ? 0 : this.gist ? 124 : 14 + 7 * name.length,
      rule.blind ? 0 : 44 + 6.4 * (2 * Math.max(cost(g).length, cost(h).length)),
    ]);
    this.width = Math.min(140, Math.max(this.isPictured && isWide ? 104 : 76, ...needed));
    this.height = this.pictureHeight + (rule.blind || rule.order === "local" ? 27 : 41);
    this.isPartial = step.endNode - step.firstNode > MOST_CARDS;
    this.path = new Set(
      step.node?.path(step.number, this.isPartial ? ANCESTORS_SHOWN : MOST_CARDS),
    );
    this.solution = new Set(step.best?.ends.flatMap((end) => end.path(step.number, MOST_CARDS)));

    const roots = this.isPartial
      ? [...this.path].slice(0, 1)
      : trace.nodes
          .slice(step.firstNode, step.endNode)
          .filter((node) => (node.link(step.number).parent?.index ?? -1) < step.firstNode);
    const cards = roots.map((root) => this.#grow(root, null));
    let rejects = 0;
    for (const successor of step.successors) {
      const [own, parent] = [successor.node, successor.link.parent].map(
        (node) => node && this.byNode.get(node),
      );
      if (own) own.successor = successor;
      else if (parent && !successor.node && successor.fate !== "refused") {
        if (rejects++ < REJECTS_SHOWN)
          parent.children.push(this.#add(null, successor.link, parent, successor));
        else parent.hidden++;
      }
    }
    const top = /** @type {Card} */ ({ children: cards });
    const layout = /** @type {d3.TreeLayout<Card>} */ (d3.tree())
      .nodeSize([this.width + 12, this.height + 46])
      .separation((one, other) => (one.parent === other.parent ? 1 : 1.15));
    layout(d3.hierarchy(top)).each(({ data, x, y }) => (data.at = [x, y]));
    for (const card of this.all) {
      card.from = (card.node && earlier?.byNode.get(card.node)?.at) ?? card.parent?.from ?? card.at;
    }
  }

  /**
   * @param {TreeNode | null} node
   * @param {Link} link
   * @param {Card | null} parent
   * @param {Successor} [successor]
   */
  #add(node, link, parent, successor) {
    /** @type {Card} */
    const card = {
      node,
      link,
      parent,
      successor,
      children: [],
      hidden: 0,
      at: [0, 0],
      from: [0, 0],
    };
    this.all.push(card);
    if (node) this.byNode.set(node, card);
    return card;
  }

  /**
   * @param {TreeNode} node
   * @param {Card | null} parent
   * @returns {Card}
   */
  #grow(node, parent) {
    const { number } = this.step;
    const card = this.#add(node, node.link(number), parent);
    const children = node.childrenAt(number);
    const room = this.path.has(node) ? SIBLINGS_SHOWN : 0;
    const shown = this.isPartial
      ? children.filter((child, place) => place < room || this.path.has(child))
      : children;
    card.children = shown.map((child) => this.#grow(child, card));
    card.hidden = children.length - shown.length;
    return card;
  }

  /** The left, top, right and bottom of all the cards. */
  bounds() {
    const [[left = 0, right = 0], [top = 0, bottom = 0]] = [0, 1].map((axis) =>
      d3.extent(this.all, (card) => card.at[axis]),
    );
    return [left - this.width, top - 18, right + this.width, bottom + this.height + 24];
  }

  /** @param {Point} point */
  cardAt([x, y]) {
    return this.all.find(
      ({ at }) => Math.abs(at[0] - x) < this.width / 2 && y > at[1] && y < at[1] + this.height,
    );
  }

  /**
   * @param {Pen} pen
   * @param {number} progress
   * @param {(point: Point) => boolean} isInSight
   */
  draw(pen, progress, isInSight) {
    const place = (/** @type {Card} */ card) => between(card.from, card.at, progress);
    /** @type {(from: Card, to: Card, ink: Ink) => void} */
    const edge = (from, to, ink) => {
      const [[x0, top], [x1, y1]] = [place(from), place(to)];
      const y0 = top + this.height;
      pen.path(`M${x0} ${y0}C${x0} ${y0 + 24} ${x1} ${y1 - 30} ${x1} ${y1}`, ink);
    };
    for (const card of this.all) {
      const { node, parent } = card;
      const former = node?.links.findLast(
        (link) => link.since <= this.step.number && link !== card.link,
      )?.parent;
      const formerCard = former && this.byNode.get(former);
      const isFresh = card.successor?.formerG !== undefined;
      if (formerCard && formerCard !== parent) {
        // Round the side, since the straight way lies behind other cards.
        const [[x0, y0], [x1, y1]] = [formerCard, card]
          .map(place)
          .map(([x, y]) => [x - this.width / 2, y + this.height / 2]);
        const out = Math.min(x0, x1) - 0.6 * this.width;
        pen.path(`M${x0} ${y0}C${out} ${y0} ${out} ${y1} ${x1} ${y1}`, {
          stroke: colour.cheaper,
          width: isFresh ? 3 : 2,
          dash: [0.5, 6],
          alpha: isFresh ? 1 : 0.7,
        });
      }
      if (!parent) continue;
      if (isFresh) edge(parent, card, { stroke: colour.cheaper, width: 4 });
      else if (node && this.solution.has(node))
        edge(parent, card, { stroke: colour.good, width: 4 });
      else if (node && this.path.has(node)) edge(parent, card, { stroke: colour.accent, width: 3 });
      else
        edge(parent, card, {
          stroke: colour.muted,
          width: 1.3,
          alpha: 0.55,
          dash: node ? [] : [2, 5],
        });
    }
    for (const card of this.all) {
      if (isInSight(place(card))) pen.at(...place(card), 1, () => this.#drawCard(pen, card));
    }
  }

  /**
   * @param {Card} card
   * @returns {Ink}
   */
  #ink({ node }) {
    const status = node?.status(this.step.number) ?? "dropped";
    if (node && this.solution.has(node))
      return {
        fill: colour.goodSoft,
        stroke: colour.good,
        width: node === this.step.node ? 4 : 2.5,
      };
    if (node === this.step.node)
      return { fill: colour.accentSoft, stroke: colour.accent, width: 4 };
    if (status === "open")
      return { fill: colour.openSoft, stroke: colour.open, width: 1.8, dash: [5, 4] };
    return status === "closed"
      ? { fill: colour.closedSoft, stroke: colour.closed, width: 1.5 }
      : { fill: colour.panel, stroke: colour.muted, dash: [1, 4] };
  }

  /**
   * @param {Pen} pen
   * @param {Card} card
   */
  #drawCard(pen, card) {
    const { width, height, pictureHeight, rule, step } = this;
    const { node, successor, link } = card;
    const { name, picture } = /** @type {TreeNode | Successor} */ (node ?? successor);
    const isGone = (node?.status(step.number) ?? "dropped") === "dropped" && node !== step.node;
    pen.box(-width / 2, 0, width, height, 9, this.#ink(card));
    pen.at(0, 0, 1, () => {
      pen.context.globalAlpha = isGone ? 0.45 : 1;
      if (this.isPictured) {
        const trail = [
          ...(link.parent?.path(step.number, MOST_CARDS) ?? []).map((each) => each.picture),
          picture,
        ];
        pen.at(6 - width / 2, 6, 1, () =>
          paint(pen, this.scene, [width - 12, pictureHeight], {
            picture,
            isSmall: true,
            trails: [trail],
          }),
        );
      } else if (this.gist) {
        const lines = this.gist(picture, link.parent?.picture);
        if (lines.length > GIST_LINES)
          lines.splice(
            GIST_LINES - 1,
            Infinity,
            `and ${count(lines.length - GIST_LINES + 1)} more`,
          );
        lines.forEach((line, row) =>
          pen.text(line, 7 - width / 2, 12 + 12.5 * row, {
            size: 11,
            align: "left",
            within: width - 12,
            fill: line[0] === "−" ? colour.muted : colour.ink,
          }),
        );
      } else {
        pen.text(name, 0, 17, { size: 12.5, weight: 650, within: width - 10 });
      }
      const lettering = { size: 11, within: width - 4 };
      if (rule.blind || rule.order === "local") {
        pen.text(
          rule.blind ? `g ${cost(link.g)}` : `value ${cost(link.f)}`,
          0,
          height - 11,
          lettering,
        );
      } else {
        pen.text(`g ${cost(link.g)}  h ${cost(link.h)}`, 0, height - 25, {
          ...lettering,
          size: 10.5,
          fill: colour.muted,
        });
        pen.text(`f ${cost(link.f)}`, 0, height - 11, { ...lettering, size: 12.5, weight: 700 });
      }
    });
    if (pen.scale < 0.4) return;
    const remark = { size: 10.5, fill: colour.muted, halo: colour.panel };
    const isNamedForAction = !this.isPictured && !this.gist && name === `… ${link.action}`;
    if (link.action && card.parent && !isNamedForAction) {
      const lines = pen.wrap(link.action, width + 8, remark);
      lines.forEach((line, row) =>
        pen.text(line, 0, 11 * (row - lines.length) + 2, { ...remark, within: width + 10 }),
      );
    }
    if (successor?.formerG !== undefined) {
      pen.text(`${successor.fate}: was g ${cost(successor.formerG)}`, 0, height + 10, {
        ...remark,
        weight: 700,
        fill: colour.cheaper,
      });
    } else if (card.hidden) {
      pen.text(`+ ${count(card.hidden)} more`, 0, height + 10, remark);
    } else if (isGone && !card.children.length) {
      pen.text(
        `× ${successor && successor.fate !== "new" ? successor.fate : "dropped"}`,
        0,
        height + 10,
        remark,
      );
    }
    const turn = node?.turns.findLast((taken) => taken <= step.number);
    if (turn) {
      const across = Math.max(18, pen.measure(`${turn}`, { size: 10.5, weight: 700 }) + 9);
      const [left, top] = [-width / 2 - 7, height - (across > 20 ? 4 : 10)];
      pen.box(left, top, across, 17, 8.5, {
        fill: node === step.node ? colour.accent : colour.ink,
      });
      pen.text(turn, left + across / 2, top + 8.5, {
        size: 10.5,
        weight: 700,
        fill: colour.panel,
      });
    }
  }
}
