/** @import { Pen, Point } from "../base/pen.js" */
/** @import { Json, Step, TreeNode } from "../model/trace.js" */

/**
 * What to draw of a scene.
 * @typedef {object} Frame
 * @property {any} picture the state
 * @property {any} before the state from which it moves, or the same
 * @property {number} progress how far that move has come, from 0 to 1
 * @property {Point} size in the painter's units
 * @property {any[][]} trails the pictures along the path that leads here; two where sides have met
 * @property {boolean} [isSolution] whether the trails are a solution
 * @property {boolean} [isSmall] whether it is a thumbnail, with no room for detail
 * @property {boolean} [isEditing]
 * @property {{nodes: TreeNode[], step: Step}} [search] what has been explored
 */

/** @typedef {{scene: any, picture: any}} Draft */
/** @typedef {{values: Record<string, string>, files?: Record<string, {name: string, base64: string}>, search?: Record<string, string>}} Patch */

/**
 * What follows a press: a drag, or the typing of a number. With neither, the press did it all.
 * @typedef {object} Gesture
 * @property {(point: Point) => void} [drag]
 * @property {{label: string, value: number, set: (value: number) => void}} [ask]
 */

/**
 * @typedef {object} Editor
 * @property {string} hint
 * @property {string[]} [tools]
 * @property {(draft: Draft, point: Point, tool: string, size: Point) => Gesture | null} press
 * @property {(draft: Draft) => Patch} patch the options that describe the draft; "" clears one
 */

/**
 * @typedef {object} Painter
 * @property {(scene: any, room: Point) => Point} size in its own units, which are scaled to the room
 * @property {(pen: Pen, scene: any, frame: Frame) => void} paint
 * @property {(scene: any) => boolean} [isLegibleSmall] whether a thumbnail says more than a caption
 * @property {(picture: any, before: any) => string[]} [gist] what a card says in place of a thumbnail
 * @property {boolean} [showsSearch] whether it marks the frontier and the closed states
 * @property {(scene: any) => Editor | null} [editor]
 */

/**
 * Makes a function of a scene remember its results.
 * @template {object} S, T
 * @param {(scene: S) => T} derive
 * @returns {(scene: S) => T}
 */
export function perScene(derive) {
  const results = new WeakMap();
  return (scene) => {
    if (!results.has(scene)) results.set(scene, derive(scene));
    return results.get(scene);
  };
}
