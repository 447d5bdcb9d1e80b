// Finding and making elements. Text only ever goes in as text.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`no element #${id}`);
  return element;
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onClick
 * @param {Record<string, string>} attributes
 */
export function button(label, onClick, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.onclick = onClick;
  return element;
}

/** @param {Record<string, unknown>} shown whether each element, by id, is to be seen */
export function show(shown) {
  for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
}

/** @param {Record<string, string>} texts each element's text, by id */
export function write(texts) {
  for (const [id, text] of Object.entries(texts)) {
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }
}

/**
 * @param {string} id
 * @param {() => void} handle
 */
export function onSubmit(id, handle) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    handle();
  };
}

/** @type {WeakMap<Element, unknown>} */
const sources = new WeakMap();

/**
 * Makes an element's children match a list. Those of items that stay are left alone, so they keep
 * the focus, and are not animated or read out again.
 * @template Item
 * @param {string} id
 * @param {Item[]} items
 * @param {(item: Item) => Element} draw
 * @returns {boolean} whether any is new
 */
export function list(id, items, draw) {
  const parent = byId(id);
  /** @type {Set<unknown>} */
  const wanted = new Set(items);
  for (const child of [...parent.children]) {
    if (!wanted.delete(sources.get(child))) child.remove();
  }
  for (const [index, item] of items.entries()) {
    if (!wanted.has(item)) continue;
    const child = draw(item);
    sources.set(child, item);
    parent.insertBefore(child, parent.children[index] ?? null);
  }
  return wanted.size > 0;
}

/** @param {string} text for a screen reader to say */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(make("p", {}, text));
  if (announcer.children.length > 5) announcer.firstElementChild?.remove();
}
