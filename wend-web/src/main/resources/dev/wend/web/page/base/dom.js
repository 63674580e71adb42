/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * An element. Strings become text nodes, so nothing that a user wrote is ever read as markup.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string | Record<string, any>} [properties] its classes, or its properties
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * Offers a file for download.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const link = el("a", { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const ICONS = {
  logo: "M2 6l5 13 5-10 5 10 5-13",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  theme: "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18v18M12 8h4M12 12h6M12 16h4",
  sidebar: "M4 5h16v14H4zM9.500 5v14",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  good: "M5 13l5 5 9-11",
  bad: "M6 6l12 12M18 6L6 18",
  unsure: "M8.500 9a3.500 3.500 0 1 1 5 3.200c-1 .5-1.500 1.200-1.500 2.300M12 18.500v.1",
  busy: "M12 4a8 8 0 1 1-8 8",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const svg = d3.create("svg").attr("viewBox", "0 0 24 24").attr("class", `icon icon-${name}`);
  svg.attr("aria-hidden", "true").append("path").attr("d", ICONS[name]);
  return /** @type {SVGSVGElement} */ (svg.node());
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(name, label, onclick) {
  return el(
    "button",
    { className: "plain", type: "button", title: label, ariaLabel: label, onclick },
    icon(name),
  );
}

/**
 * Buttons of which one is pressed.
 * @param {string[]} labels
 * @param {string} chosen
 * @param {(label: string) => void} onChoice
 */
export function switcher(labels, chosen, onChoice) {
  const buttons = labels.map((label) => {
    const onclick = () => {
      buttons.forEach((button) => (button.ariaPressed = `${button.textContent === label}`));
      onChoice(label);
    };
    return el("button", { type: "button", ariaPressed: `${label === chosen}`, onclick }, label);
  });
  return el("div", { className: "switcher", role: "group" }, buttons);
}

/**
 * @param {string} classes
 * @param {Child | Child[]} title
 * @param {Child | Child[]} tools
 * @param {(Child | Child[])[]} body
 */
export function panel(classes, title, tools, ...body) {
  return el("section", `panel ${classes}`, el("header", {}, el("h2", {}, title), tools), ...body);
}
