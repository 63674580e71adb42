import { between } from "../base/pen.js";
import { colour } from "../base/theme.js";
import { cost } from "../base/words.js";
import { pointsOf } from "./layout.js";
import { endMark, explored, labeller } from "./marks.js";
import { perScene } from "./painter.js";
import {
  MARGIN,
  MOST_ANNOTATED,
  RADIUS,
  costPlace,
  editorOf,
  estimatePlace,
  roadsOf,
} from "./route-editor.js";

/** @import { Ink, Pen, Point } from "../base/pen.js" */
/** @import { Frame, Painter } from "./painter.js" */
/** @import { Scene } from "./route-editor.js" */

const MOST_NAMED = 120;
const AREA_A_PLACE = 22_000;
const MOST_SHRINKING = 1.5;

/** @type {(held: {isOpen: boolean} | undefined) => Ink} */
const inkOf = (held) => {
  if (!held) return { fill: colour.panel, stroke: colour.muted, width: 1.2 };
  return held.isOpen
    ? { fill: colour.openSoft, stroke: colour.open, width: 2.4, dash: [4, 4] }
    : { fill: colour.closedSoft, stroke: colour.closed, width: 2.4 };
};

/**
 * @param {Pen} pen
 * @param {Point} from
 * @param {Point} to
 * @param {number} gap
 */
function arrowhead(pen, from, to, gap) {
  pen.at(...to, 1, () => {
    pen.context.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]));
    pen.path(`M${-gap} 0l-10-5v10z`, { fill: colour.muted });
  });
}

/** Roads change only when edited, and a large map has a quarter of a million. */
const backdropOf = perScene(() => ({
  points: /** @type {Point[]} */ ([]),
  theme: "",
  canvas: new OffscreenCanvas(1, 1),
}));

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Point[]} points
 * @param {Point} size
 */
function drawBackdrop(pen, scene, points, size) {
  const backdrop = backdropOf(scene);
  if (backdrop.points !== points || backdrop.theme !== colour.panel) {
    const canvas = new OffscreenCanvas(size[0] * devicePixelRatio, size[1] * devicePixelRatio);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(context, {
      strokeStyle: colour.muted,
      globalAlpha: 0.45,
      lineWidth: points.length > 1000 ? 0.6 : 1.2,
    });
    const drawn = new Set();
    for (const [from, to] of scene.arcs) {
      const pair = Math.min(from, to) * points.length + Math.max(from, to);
      if (drawn.has(pair)) continue;
      drawn.add(pair);
      context.beginPath();
      context.moveTo(...points[from]);
      context.lineTo(...points[to]);
      context.stroke();
    }
    Object.assign(backdrop, { points, theme: colour.panel, canvas });
  }
  pen.context.drawImage(backdrop.canvas, 0, 0, ...size);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {Point[]} points
 */
function annotate(pen, scene, frame, points) {
  const held = explored(frame);
  for (const road of roadsOf(scene)) {
    const [x, y] = costPlace(road, points);
    const text = cost(road.arcs[0][2]);
    const width = pen.measure(text, { size: 13 }) + 10;
    pen.box(x - width / 2, y - 10, width, 20, 6, {
      fill: colour.panel,
      stroke: frame.isEditing ? colour.accent : colour.line,
    });
    pen.text(text, x, y, { size: 13 });
  }
  const isGuided = frame.isEditing || scene.estimates.some((estimate) => estimate !== 0);
  points.forEach((point, place) => {
    const isHere = place === frame.picture && !frame.isEditing;
    pen.disc(
      ...point,
      RADIUS,
      isHere
        ? { fill: colour.accentSoft, stroke: colour.accent, width: 4 }
        : inkOf(held.get(place)),
    );
    const name = scene.names[place];
    pen.text(name, ...point, {
      size: name.length > 3 ? 12 : 16,
      weight: 650,
      within: 110,
      halo: name.length > 3 ? colour.panel : undefined,
    });
    const [x, y] = estimatePlace(point);
    if (frame.isEditing)
      pen.box(x - 22, y - 9, 44, 18, 6, { fill: colour.panel, stroke: colour.accent });
    if (isGuided)
      pen.text(`h ${cost(scene.estimates[place])}`, x, y, {
        size: 12,
        fill: colour.muted,
        halo: colour.panel,
      });
  });
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {Point[]} points
 */
function dot(pen, scene, frame, points) {
  const held = explored(frame);
  if (points.length > MOST_NAMED) {
    const side = points.length > 3000 ? 2 : 4;
    for (const wanted of [false, true]) {
      pen.context.fillStyle = wanted ? colour.open : colour.closed;
      const length = wanted ? 1.7 * side : side;
      held.forEach(
        ({ isOpen }, place) =>
          isOpen === wanted &&
          pen.context.fillRect(
            points[place][0] - length / 2,
            points[place][1] - length / 2,
            length,
            length,
          ),
      );
    }
    return;
  }
  points.forEach((point, place) => {
    const isOpen = held.get(place)?.isOpen;
    pen.disc(
      ...point,
      held.has(place) ? 5.5 : 3,
      isOpen === false ? { fill: colour.closed } : { ...inkOf(held.get(place)), dash: [] },
    );
  });
  const label = labeller(pen, frame.size);
  const chief = new Set([frame.picture, scene.start, ...scene.goals, ...frame.trails.flat()]);
  for (const place of new Set([...chief, ...held.keys(), ...points.keys()])) {
    const isChief = chief.has(place);
    label(scene.names[place], points[place], isChief ? 11 : 6, {
      size: isChief ? 13 : 10.5,
      weight: isChief ? 700 : 500,
      fill: isChief || held.has(place) ? colour.ink : colour.muted,
    });
  }
}

/** @type {Painter} */
export const route = {
  size(/** @type {Scene} */ { names: { length } }, room) {
    // In a small room everything shrinks, or the costs and names would hide each other.
    const crowding = length <= MOST_ANNOTATED ? (length * AREA_A_PLACE) / (room[0] * room[1]) : 1;
    const scale = Math.min(MOST_SHRINKING, Math.max(1, Math.sqrt(crowding)));
    return [room[0] * scale, room[1] * scale];
  },
  showsSearch: true,
  paint(pen, /** @type {Scene} */ scene, frame) {
    const isAnnotated = scene.names.length <= MOST_ANNOTATED;
    const points = pointsOf(scene, frame.size, isAnnotated ? MARGIN : 16);
    drawBackdrop(pen, scene, points, frame.size);
    if (points.length <= MOST_NAMED) {
      const step = frame.search?.step.number ?? 0;
      const branches = [...explored(frame)].flatMap(([place, { node }]) => {
        const { parent } = node.link(step);
        return parent ? [[points[parent.picture], points[place]]] : [];
      });
      pen.lines(branches, { stroke: colour.closed, width: 2.6 });
      for (const { from, to, arcs } of roadsOf(scene)) {
        if (arcs.length === 1)
          arrowhead(pen, points[from], points[to], isAnnotated ? RADIUS + 2 : 6);
      }
    } else {
      dot(pen, scene, frame, points);
    }
    const stroke = frame.isSolution ? colour.good : colour.accent;
    for (const trail of frame.trails)
      pen.line(
        trail.map((place) => points[place]),
        { stroke, width: isAnnotated ? 6 : 4 },
      );
    if (isAnnotated) annotate(pen, scene, frame, points);
    else if (points.length <= MOST_NAMED) dot(pen, scene, frame, points);
    if (!isAnnotated || frame.progress < 1) {
      pen.disc(...between(points[frame.before], points[frame.picture], frame.progress), 7.5, {
        fill: stroke,
        stroke: colour.panel,
        width: 2,
      });
    }
    const offset = isAnnotated ? RADIUS * 0.85 : 0;
    for (const place of [scene.start, ...scene.goals]) {
      endMark(
        pen,
        place === scene.start ? "start" : "goal",
        [points[place][0] - offset, points[place][1] - offset],
        10,
      );
    }
  },
  editor: editorOf,
};
