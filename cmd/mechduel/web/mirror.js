// The game is drawn on a canvas, which a screen reader cannot read. This keeps a copy of its controls and words as
// elements, and passes on whatever is done to them. The words include other people's, so they are only ever set as text.
window.mechduelMirror = (() => {
  const part = name => document.getElementById("mirror-" + name);
  const screen = part("screen"), title = part("title");
  const inputTypes = {checkbox: "checkbox", number: "number", range: "range", field: "text"};
  const holdsValue = role => role === "number" || role === "range" || role === "field";

  // The game sets onAssist.
  const mirror = {show, onAssist() {}};

  function show(encoded) {
    const {dialog, prompt, preview, message, items = [], log = []} = JSON.parse(encoded);
    const hadFocus = screen.contains(document.activeElement);
    const dialogChanged = dialog !== (screen.getAttribute("aria-label") ?? "");
    setAttribute(screen, "role", dialog && "dialog");
    setAttribute(screen, "aria-label", dialog);
    setText(title, dialog || "Solaris VII: 'Mech Duel");
    reconcile(part("items"), keyed(items), createItem, updateItem);

    const words = items.filter(item => item.role === "text").map(item => item.label);
    setText(part("dialog"), dialog && [dialog + ".", ...words].join(" "));
    setText(part("message"), message);
    // Under a dialog the duel has not changed, and must not be read out again when the dialog closes.
    if (!dialog) {
      const lines = new Map(log.map(line => [String(line.number), line]));
      reconcile(part("log"), lines, () => document.createElement("p"), (element, line) => setText(element, line.text));
      setText(part("prompt"), prompt);
      setText(part("preview"), preview);
    }
    if (hadFocus && (dialogChanged || !screen.contains(document.activeElement))) title.focus();
    describeCanvas();
  }

  function describeCanvas() {
    const canvas = document.querySelector("canvas");
    if (!canvas) return;
    setAttribute(canvas, "role", "img");
    setAttribute(canvas, "aria-label", "The game's picture. All of its controls and words are in the main region.");
  }

  // keyed gives each item a key that lasts from one showing to the next, so that its element does, with any focus.
  function keyed(items) {
    const byKey = new Map();
    for (const item of items) {
      let key = `${item.role} ${item.name ?? item.label}`;
      while (byKey.has(key)) key += "'";
      byKey.set(key, item);
    }
    return byKey;
  }

  // reconcile makes a parent's children match some entries, and touches no more of them than it must.
  function reconcile(parent, entries, create, update) {
    const kept = new Map();
    for (const child of [...parent.children]) {
      if (entries.has(child.mirrorKey)) kept.set(child.mirrorKey, child);
      else child.remove();
    }
    let next = parent.firstElementChild;
    for (const [key, entry] of entries) {
      const element = kept.get(key) ?? Object.assign(create(entry), {mirrorKey: key});
      update(element, entry);
      // Moving an element would take the focus from it, so those before it make way instead.
      while (element === document.activeElement && next !== element) {
        const passed = next;
        next = next.nextElementSibling;
        passed.remove();
      }
      if (element === next) next = next.nextElementSibling;
      else parent.insertBefore(element, next);
    }
  }

  function createItem({role, name}) {
    if (role === "text") return document.createElement("p");
    const element = document.createElement(role in inputTypes ? "input" : "button");
    element.type = inputTypes[role] ?? "button";
    element.addEventListener("focus", () => mirror.onAssist("reveal", name, ""));
    if (holdsValue(role)) {
      element.addEventListener("input", () => mirror.onAssist("set", name, element.value));
      element.addEventListener("blur", () => { element.value = element.gameValue; });
    } else {
      element.addEventListener("click", event => {
        event.preventDefault(); // whether a box is then ticked is for the game to say
        mirror.onAssist("press", name, "");
      });
    }
    return element;
  }

  function updateItem(element, {role, label, value = "", detail, refusal, low = 0, high = 0, box}) {
    const [left, top, width, height] = box;
    const place = width && height ? `left:${left}px;top:${top}px;width:${width}px;height:${height}px` : "";
    if (element.place !== place) element.style.cssText = element.place = place;
    if (role in inputTypes) setAttribute(element, "aria-label", label);
    else setText(element, label);
    if (role === "text") return;

    // A gray control keeps its place in the order, so that it can say why it is gray.
    setAttribute(element, "aria-disabled", refusal && "true");
    setAttribute(element, "aria-description", refusal || detail);
    if (role === "checkbox") element.checked = value === "on";
    else if (!holdsValue(role)) setAttribute(element, "aria-pressed", value === "on" && "true");
    if (role === "number" || role === "range") {
      setAttribute(element, "min", String(low));
      setAttribute(element, "max", String(high));
    }
    if (holdsValue(role)) {
      element.gameValue = value;
      // What is being typed is ahead of what the game last showed.
      const beingTyped = element === document.activeElement && role !== "range";
      if (!beingTyped && element.value !== value) element.value = value;
    }
  }

  function setText(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  // setAttribute removes the attribute if it is given no value.
  function setAttribute(element, name, value) {
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }

  return mirror;
})();
